import { signInMail, signInMessages, type PasswordChange } from '../../../contract/sign-in';
import type { Db } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { queueMail } from '../../platform/mail';
import type { Services } from '../../platform/services';
import { findAccount, setPassword, type Account } from './accounts';
import { checkAdmitted, checkPassword, checkSecondFactor } from './credentials';
import { acceptInvitations } from './invitations';
import { mailCode, takeCode } from './mailed-codes';
import { auditAccount, membershipsOf } from './memberships';
import { issueToken, spendCode } from './one-time-codes';
import { noteVerified } from './registration';

async function replacePassword(
  { origin }: Services,
  db: Db,
  account: Account,
  password: string,
): Promise<void> {
  await setPassword(db, account.id, password);
  await auditAccount(db, account.id, 'changePassword');
  const [scope] = await membershipsOf(db, account.id);
  const hadOwn = account.password_hash && !account.password_is_temporary;
  if (scope && hadOwn) {
    await queueMail(scope, { to: account.email, ...signInMail.passwordChanged(origin()) });
  }
}

/** Returns the account's id. */
export async function changePassword(services: Services, change: PasswordChange): Promise<number> {
  const account = await checkPassword(services, change);
  await checkAdmitted(services.db, account);
  if (change.newPassword === change.password) throw new Refusal(signInMessages.samePassword);
  await checkSecondFactor(services.db, account.id, change.code);
  await services.db
    .transaction()
    .execute((db) => replacePassword(services, db, account, change.newPassword));
  return account.id;
}

/** Does nothing, and says nothing, for an unknown or deactivated account. */
export async function mailForgottenCode(services: Services, username: string): Promise<void> {
  const account = await findAccount(services.db, username);
  if (!account) return;
  const memberships = await membershipsOf(services.db, account.id);
  const membership = memberships.find(({ status }) => status !== 'inactive');
  if (membership) await mailCode(services, membership, account.email, 'forgotPassword');
}

export async function exchangeCode(
  services: Services,
  typed: { username: string; code: string },
): Promise<string> {
  const { id } = await takeCode(services, typed, 'forgotPassword');
  return issueToken({ db: services.db, key: services.sessionKey, accountId: id });
}

/** Starts no session: reading the mail does not stand in for a second factor. */
export async function setForgottenPassword(
  services: Services,
  { username, token, newPassword }: { username: string; token: string; newPassword: string },
): Promise<void> {
  const { db: outer, sessionKey: key } = services;
  const account = await findAccount(outer, username);
  const isValid =
    account &&
    (await spendCode({ db: outer, key, accountId: account.id, purpose: 'newPassword' }, token));
  if (!isValid) throw new Refusal(signInMessages.tooLate, 400, 'auth/expired-token');
  await outer.transaction().execute(async (db) => {
    // Someone who lost the invitation's mail comes in this way.
    if (!account.password_hash && !account.email_verified) await acceptInvitations(db, account.id);
    await replacePassword(services, db, account, newPassword);
    await noteVerified(services, db, account);
  });
}
