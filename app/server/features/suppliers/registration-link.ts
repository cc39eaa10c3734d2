import { registrationMessages as messages } from '../../../contract/supplier-registration';
import type { Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import { inTransaction, type Db } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { endTokens, newSecret, registrationUrl } from './tokens';

/** The link is made when it is first asked for, so an organisation that never does has none. */
export async function registrationLink(actor: Actor, origin: string): Promise<string> {
  const { db, organisationId } = actor;
  await db
    .updateTable('organisations')
    .set({ supplier_link_key: newSecret() })
    .where('id', '=', organisationId)
    .where('supplier_link_key', 'is', null)
    .execute();
  const { supplier_link_key } = await db
    .selectFrom('organisations')
    .select('supplier_link_key')
    .where('id', '=', organisationId)
    .executeTakeFirstOrThrow();
  return registrationUrl(origin, `link=${supplier_link_key}`);
}

/** Whoever asked for a mail through the old link, and has not registered, must start again. */
export function renewLink(outer: Actor, origin: string): Promise<string> {
  return inTransaction(outer, async (actor) => {
    await actor.db
      .updateTable('organisations')
      .set({ supplier_link_key: null })
      .where('id', '=', actor.organisationId)
      .execute();
    await endTokens(actor, { is_invitation: 0 });
    const subjectId = actor.organisationId;
    await audit(actor, { action: 'renewSupplierLink', subject: 'organisation', subjectId });
    return registrationLink(actor, origin);
  });
}

export async function ownerOfLink(db: Db, key: string): Promise<{ id: number; name: string }> {
  const owner = await db
    .selectFrom('organisations')
    .select(['id', 'name'])
    .where('supplier_link_key', '=', key)
    .executeTakeFirst();
  if (!owner) throw new Refusal(messages.badLink, 404);
  return owner;
}
