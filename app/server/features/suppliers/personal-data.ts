import { randomUUID } from 'node:crypto';
import { timestamp } from '../../platform/database';
import type { PersonalData } from '../../platform/personal-data';
import { changingSuppliers } from './lifecycle';
import { detailsOf } from './profiles';
import { selectSuppliers } from './store';
import { endTokens } from './tokens';

/** The company and its figures are the organisation's record. The contact's address is not. */
export const supplierContact: PersonalData = {
  name: 'supplier',
  async export(subject) {
    const own = selectSuppliers(subject).where('account_id', '=', subject.person.id);
    const supplier = await own.executeTakeFirst();
    return supplier
      ? { ...detailsOf(supplier), email: supplier.email, state: supplier.state }
      : null;
  },
  async erase(subject) {
    const { db, organisationId, person } = subject;
    const own = await selectSuppliers(subject)
      .where('account_id', '=', person.id)
      .executeTakeFirst();
    if (!own) return;
    const [state, at] = ['detached' as const, timestamp()];
    await changingSuppliers(subject, async () => {
      await endTokens(subject, { email: own.email });
      await db
        .updateTable('supplier_links')
        .set({ email: '', state, modified_at: at, revision: own.revision + 1 })
        .where('id', '=', own.id)
        .execute();
      const owner = { organisation_id: organisationId, supplier_id: own.supplier_id };
      await db
        .insertInto('supplier_steps')
        .values({ ...owner, event: 'detach', state, reason: '', at })
        .execute();
    });
    const elsewhere = db
      .selectFrom('supplier_links')
      .select('id')
      .where('supplier_id', '=', own.supplier_id)
      .where('email', '<>', '');
    await db
      .updateTable('suppliers')
      .set({ email: `${randomUUID()}@erased.invalid`, account_id: null, is_findable: 0 })
      .where('id', '=', own.supplier_id)
      .where(({ not, exists }) => not(exists(elsewhere)))
      .execute();
  },
};
