import { userMessages as messages, type UserChanges } from '../../../contract/users';
import type { Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import { Refusal } from '../../platform/errors';
import {
  authRefusal,
  findAccount,
  removeIdentities,
  removeSecondFactor,
  setPassword,
} from '../accounts';
import { saveDetails } from './details';
import { accountLockOf, findManaged, type Member } from './read';
import { deleteOwn, ownerOf, raiseRevision, renameAccount, updateMember } from './store';

// Call each of these in `administer`.

async function checkUnlocked(actor: Actor, member: Member): Promise<void> {
  const lock = await accountLockOf(actor, member);
  if (lock) throw new Refusal(messages.locked[lock], 403);
}

async function rename(actor: Actor, member: Member, changes: UserChanges): Promise<boolean> {
  const { firstName = member.first_name, lastName = member.last_name } = changes;
  if (firstName === member.first_name && lastName === member.last_name) return false;
  const names = { first_name: firstName, last_name: lastName };
  if (member.status === 'invited') {
    await actor.db
      .updateTable('invitations')
      .set(names)
      .where((where) => where.and(ownerOf(actor, member.account_id)))
      .execute();
  } else {
    await checkUnlocked(actor, member);
    await renameAccount(actor, member.account_id, names);
  }
  return true;
}

/** Whatever was proved or opened with the old address ends with it. */
async function changeEmail(actor: Actor, member: Member, email: string): Promise<void> {
  const { db } = actor;
  const id = member.account_id;
  await checkUnlocked(actor, member);
  if (await findAccount(db, email)) throw authRefusal('auth/email-already-in-use');
  await db.updateTable('accounts').set({ email, email_verified: 0 }).where('id', '=', id).execute();
  await removeIdentities(db, id);
  for (const table of ['sessions', 'one_time_codes', 'invitations'] as const) {
    await db.deleteFrom(table).where('account_id', '=', id).execute();
  }
}

/** Someone invited already counts as inactive. They never become it, since that leads to active. */
async function changeStatus(
  actor: Actor,
  { account_id: id, status }: Member,
  wanted: 'active' | 'inactive',
): Promise<void> {
  if ((status === 'active') === (wanted === 'active')) return;
  if (status === 'invited' || status === 'requested')
    throw new Refusal(messages.locked[status], 409);
  await updateMember(actor, id, { status: wanted });
  await deleteOwn(actor, id, 'sessions');
  const action = wanted === 'active' ? 'reactivate' : 'deactivate';
  await audit(actor, { action, subject: 'user', subjectId: id });
}

export async function updateUser(actor: Actor, id: number, changes: UserChanges): Promise<void> {
  const member = await findManaged(actor, id);
  await raiseRevision(actor, id, changes.revision);
  const { fields, ...rights } = await saveDetails(actor, member, changes);
  if (await rename(actor, member, changes)) fields.push('name');
  if (changes.email && changes.email !== member.email) {
    await changeEmail(actor, member, changes.email);
    fields.push('email');
  }
  if (fields.length > 0 || Object.keys(rights).length > 0) {
    const detail = { fields, ...rights };
    await audit(actor, { action: 'update', subject: 'user', subjectId: id, detail });
  }
  if (changes.status) await changeStatus(actor, member, changes.status);
}

/** Settings asks for the present password, and an admin must not get round that here. */
async function checkMayReset(actor: Actor, id: number): Promise<void> {
  await checkUnlocked(actor, await findManaged(actor, id));
  if (id === actor.accountId) throw new Refusal(messages.ownSignIn, 403);
}

export async function setTemporaryPassword(
  actor: Actor,
  id: number,
  password: string,
): Promise<void> {
  await checkMayReset(actor, id);
  await setPassword(actor.db, id, password, { isTemporary: true });
  await audit(actor, { action: 'setTemporaryPassword', subject: 'user', subjectId: id });
}

export async function removeLostFactor(actor: Actor, id: number): Promise<void> {
  await checkMayReset(actor, id);
  await removeSecondFactor(actor.db, id);
  await audit(actor, { action: 'removeSecondFactor', subject: 'user', subjectId: id });
}
