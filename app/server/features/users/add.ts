import { userMessages as messages, type NewUser } from '../../../contract/users';
import type { Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import { Refusal } from '../../platform/errors';
import { addMember, createAccount, findAccount, sendInvitation } from '../accounts';
import { saveDetails } from './details';
import { findMember, knownPeople } from './read';
import { deleteOwn } from './store';

const IN_USE = 'auth/email-already-in-use';

/** Invites someone, or with a password adds a new account at once. Call it in `administer`. */
export async function addUser(actor: Actor, origin: string, user: NewUser): Promise<number> {
  const { email, password, firstName, lastName } = user;
  const existing = await findAccount(actor.db, email);
  if (existing) {
    const known = knownPeople(actor).where('account_id', '=', existing.id);
    if (await known.executeTakeFirst()) throw new Refusal(messages.alreadyMember, 400, IN_USE);
    if (password) throw new Refusal(messages.inviteInstead, 400, IN_USE);
    // The invitation takes the place of a request whose address was never verified.
    await deleteOwn(actor, existing.id, 'members');
  }
  const account = { email, password, isTemporary: Boolean(password), firstName, lastName };
  const id = existing?.id ?? (await createAccount(actor.db, account));
  await addMember(actor, id, {}, password ? 'active' : 'invited');
  const detail = await saveDetails(actor, await findMember(actor, id), user);
  await audit(actor, {
    action: password ? 'update' : 'invite',
    subject: 'user',
    subjectId: id,
    detail,
  });
  if (!password) await sendInvitation(actor, origin, { accountId: id, firstName, lastName });
  return id;
}
