import {
  signInMessages as messages,
  type InvitationOffer,
  type Registration,
  type Verification,
} from '../../../contract/sign-in';
import type { Db } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { notifyAndMail } from '../notifications';
import {
  authRefusal,
  createAccount,
  findAccount,
  loadAccount,
  markVerified,
  nameOf,
  setPassword,
  type Account,
} from './accounts';
import { checkPassword, checkSecondFactor } from './credentials';
import { holdersOf } from './holders';
import { acceptInvitation, openInvitations } from './invitations';
import { mailCode, takeCode } from './mailed-codes';
import { addMember, organisationsOf } from './members';
import { membershipsOf, requestsOf } from './memberships';

export function openOrganisations(db: Db): Promise<{ id: number; name: string }[]> {
  return db
    .selectFrom('organisations')
    .select(['id', 'name'])
    .where('allows_requests', '=', 1)
    .orderBy('name')
    .execute();
}

/** Anyone can type an address, so an account that was never verified or let in is nobody's yet. */
async function isInUse(db: Db, account: Account): Promise<boolean> {
  if (!account.password_hash) return false;
  return account.email_verified === 1 || (await organisationsOf(db, account.id)).length > 0;
}

async function takeOver(db: Db, accountId: number, form: Registration): Promise<void> {
  await setPassword(db, accountId, form.password);
  await db
    .updateTable('accounts')
    .set({ first_name: form.firstName, last_name: form.lastName })
    .where('id', '=', accountId)
    .execute();
}

export async function describeInvitation(db: Db, token: string): Promise<InvitationOffer> {
  const [invitation] = await openInvitations(db, { token });
  if (!invitation) throw new Refusal(messages.badInvitation, 404);
  const account = await loadAccount(db, invitation.account_id);
  return {
    organisation: invitation.organisation,
    email: account.email,
    firstName: invitation.first_name,
    lastName: invitation.last_name,
    hasAccount: await isInUse(db, account),
  };
}

export async function accountInUse(db: Db, email: string): Promise<Account | undefined> {
  const account = await findAccount(db, email);
  return account && (await isInUse(db, account)) ? account : undefined;
}

/**
 * For someone who has followed a link that was mailed to `form.email`. An account in use needs its
 * password too: whoever knows that would gain the organisation. Returns the work, to run in a
 * transaction, that makes the account theirs and gives its id.
 */
export async function checkHolder(
  services: Services,
  form: Registration,
): Promise<(db: Db) => Promise<number>> {
  const account = await findAccount(services.db, form.email);
  const inUse = account && (await isInUse(services.db, account));
  if (inUse) {
    await checkPassword(services, { username: form.email, password: form.password });
    if (account.password_is_temporary) throw authRefusal('auth/temporary-password');
  }
  if (account) await checkSecondFactor(services.db, account.id, form.code);
  return async (db) => {
    if (!account) return createAccount(db, { ...form, isVerified: true });
    if (!inUse) await takeOver(db, account.id, form);
    await noteVerified(services, db, await loadAccount(db, account.id));
    return account.id;
  };
}

export async function joinByInvitation(
  services: Services,
  token: string,
  form: Registration,
): Promise<{ accountId: number; organisationId: number }> {
  const [invitation] = await openInvitations(services.db, { token });
  if (!invitation) throw new Refusal(messages.badInvitation, 404);
  const account = await loadAccount(services.db, invitation.account_id);
  if (account.email !== form.email) throw new Refusal(messages.otherAddress);
  const takeAccount = await checkHolder(services, form);
  await services.db.transaction().execute(async (db) => {
    if (!(await acceptInvitation(db, invitation))) throw new Refusal(messages.badInvitation, 404);
    await takeAccount(db);
  });
  return { accountId: account.id, organisationId: invitation.organisation_id };
}

/** Makes an account with no rights, which the admins hear of once its address is verified. */
export async function askToJoin(services: Services, form: Registration): Promise<void> {
  const open = await openOrganisations(services.db);
  const wanted = open.filter(({ id }) => id === (form.organisationId ?? id));
  if (!wanted[0]) throw new Refusal(messages.needsInvitation, 403);
  if (wanted.length > 1) throw new Refusal(messages.chooseOrganisation);
  const organisationId = wanted[0].id;
  await services.db.transaction().execute(async (db) => {
    const earlier = await findAccount(db, form.email);
    if (earlier) await withdrawUnverified(db, earlier, form);
    const accountId = earlier?.id ?? (await createAccount(db, form));
    const membership = { db, organisationId, accountId, status: 'requested' } as const;
    await addMember(membership, accountId, {}, 'requested');
    await mailCode(services, membership, form.email, 'verifyEmail');
  });
}

async function withdrawUnverified(db: Db, account: Account, form: Registration): Promise<void> {
  const memberships = await membershipsOf(db, account.id);
  if (account.email_verified || memberships.some(({ status }) => status !== 'requested')) {
    throw authRefusal('auth/email-already-in-use');
  }
  await db.deleteFrom('members').where('account_id', '=', account.id).execute();
  await takeOver(db, account.id, form);
}

export async function resendVerification(services: Services, username: string): Promise<void> {
  const account = await findAccount(services.db, username);
  if (!account || account.email_verified) return;
  const [request] = await requestsOf(services.db, account.id);
  if (request) await mailCode(services, request, account.email, 'verifyEmail');
}

/** It takes the password too, in case someone else has registered the address since. */
export async function verifyEmail(services: Services, typed: Verification): Promise<void> {
  await checkPassword(services, typed);
  const account = await takeCode(services, typed, 'verifyEmail');
  await services.db.transaction().execute((db) => noteVerified(services, db, account));
}

/** The holder has shown that they read the address. Call it in a transaction. */
export async function noteVerified({ origin }: Services, db: Db, account: Account): Promise<void> {
  if (account.email_verified) return;
  await markVerified(db, account.id);
  for (const request of await requestsOf(db, account.id)) {
    await notifyAndMail(request, origin(), await holdersOf(request, 'manage_users'), {
      title: messages.requested(nameOf(account)),
      body: messages.requestedBody,
      link: `/management/users/edit-user/${account.id}`,
    });
  }
}
