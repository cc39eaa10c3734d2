import { randomUUID } from 'node:crypto';
import type { Actor } from '../../../platform/actor';
import { audit } from '../../../platform/audit';
import type { Db } from '../../../platform/database';
import type { PersonalData } from '../../../platform/personal-data';
import type { Services } from '../../../platform/services';
import { removeIdentities, removeSecondFactor, setPassword, type Person } from '../../accounts';
import { administer } from '../authority';
import { findManaged, otherMemberships } from '../read';
import { deleteOwn } from '../store';
import { subjectOf } from './subject';

export const ERASED = { first_name: 'Erased', last_name: 'user' };

/** The row stays for the data sets and versions that point at it. */
async function anonymise(db: Db, id: number): Promise<void> {
  await db
    .updateTable('accounts')
    .set({ ...ERASED, email: `${randomUUID()}@erased.invalid`, email_verified: 0 })
    .where('id', '=', id)
    .execute();
  await setPassword(db, id, null);
  await removeSecondFactor(db, id);
  await removeIdentities(db, id);
}

/** `administer`, with a way to erase a member. Their files go once the change has committed. */
export async function administerErasing(
  services: Services,
  kinds: PersonalData[],
  caller: Actor,
  change: (actor: Actor, erase: (person: Person) => Promise<void>) => Promise<void>,
): Promise<void> {
  const later: (() => Promise<void>)[] = [];

  async function erase(actor: Actor, person: Person): Promise<void> {
    const id = person.account_id;
    const others = await otherMemberships(actor, id);
    // Someone who never joined may have a sample of their own, which is not this admin's to end.
    const hasJoined = person.status === 'active' || person.status === 'inactive';
    const isUsedElsewhere = others.some(({ is_sample }) => !is_sample || !hasJoined);
    const samples = isUsedElsewhere ? [] : others.map((other) => other.id);
    for (const organisationId of [actor.organisationId, ...samples]) {
      const subject = subjectOf(services, { db: actor.db, organisationId }, person);
      for (const kind of kinds) await kind.erase(subject, (work) => later.push(work));
      for (const table of ['group_members', 'restrictions', 'members'] as const) {
        await deleteOwn(subject, id, table);
      }
    }
    if (!isUsedElsewhere) await anonymise(actor.db, id);
  }

  await administer(caller, (actor) => change(actor, (person) => erase(actor, person)));
  for (const work of later) await work();
}

export function erasePerson(
  services: Services,
  kinds: PersonalData[],
  caller: Actor,
  id: number,
): Promise<void> {
  return administerErasing(services, kinds, caller, async (actor, erase) => {
    await erase(await findManaged(actor, id));
    await audit(actor, { action: 'erase', subject: 'user', subjectId: id });
  });
}
