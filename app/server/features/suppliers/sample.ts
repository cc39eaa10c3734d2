import { sampleSuppliers } from '../../../../fixtures/sample/supplier-list';
import type { Actor } from '../../platform/actor';
import { createAccount } from '../accounts';
import { changingSuppliers, takeStep } from './lifecycle';
import { profileFor, saveProfile } from './profiles';
import { selectSuppliers } from './store';

/** Walks made-up suppliers through the machine. Their accounts have no password and no mailbox. */
export function addSampleSuppliers(outer: Actor, today: string): Promise<void> {
  return changingSuppliers(outer, async (actor) => {
    const { db, organisationId } = actor;
    if (await selectSuppliers(actor).limit(1).executeTakeFirst()) return;
    for (const [at, { details, steps }] of sampleSuppliers(today).entries()) {
      const email = `supplier${at + 1}@sample${organisationId}.invalid`;
      let profile = await profileFor(db, email);
      for (const step of steps) {
        if (step.type === 'register') {
          const contact = { email, firstName: details.name, lastName: 'contact' };
          const registered = { ...profile, account_id: await createAccount(db, contact) };
          profile =
            (await saveProfile(db, registered, { ...details, isFindable: false })) ?? profile;
        }
        const ownId = step.type === 'register' ? profile.account_id : null;
        const by = ownId ? 'supplier' : 'manager';
        const accountId = ownId ?? actor.accountId;
        const stepper = { db, organisationId, accountId, by, sender: null } as const;
        await takeStep(stepper, profile, { ...step, given: details });
      }
    }
  });
}
