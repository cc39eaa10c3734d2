import { hash, verify } from '@node-rs/argon2';
import type { Credentials } from '../../../contract/accounts';
import type { Db } from '../../platform/database';
import type { Services } from '../../platform/services';
import { authRefusal, findAccount, type Account } from './accounts';
import { auditFailedSignIn } from './failed-sign-ins';
import { organisationsOf } from './members';
import { requestsOf } from './memberships';
import { hasSecondFactor, spendSecondFactor } from './second-factor';

/** Takes as long when there is no account or no password, so that the time tells nothing. */
export async function isPasswordOf(account: Account | undefined, typed: string): Promise<boolean> {
  if (account?.password_hash) return verify(account.password_hash, typed);
  await hash(typed);
  return false;
}

/** The account that this password opens. */
export async function checkPassword(
  { db, config }: Services,
  { username, password }: Credentials,
): Promise<Account> {
  const account = await findAccount(db, username);
  if ((await isPasswordOf(account, password)) && account) return account;
  if (account) await auditFailedSignIn(db, account.id, 'wrongPassword');
  if (config.uniformSignInErrors) throw authRefusal('auth/invalid-credential');
  throw authRefusal(account ? 'auth/wrong-password' : 'auth/user-not-found');
}

/** Refuses an account that no organisation lets in, saying what it waits for. */
export async function checkAdmitted(db: Db, account: Account): Promise<void> {
  if ((await organisationsOf(db, account.id)).length > 0) return;
  if ((await requestsOf(db, account.id)).length > 0) {
    throw authRefusal(account.email_verified ? 'auth/awaiting-approval' : 'auth/unverified');
  }
  await auditFailedSignIn(db, account.id, 'deactivated');
  throw authRefusal('auth/user-disabled');
}

/** It spends the code, so it comes last. */
export async function checkSecondFactor(db: Db, accountId: number, code?: string): Promise<void> {
  if (!(await hasSecondFactor(db, accountId))) return;
  if (!code) throw authRefusal('auth/code-required');
  if (await spendSecondFactor(db, accountId, code)) return;
  await auditFailedSignIn(db, accountId, 'wrongAuthenticatorCode');
  throw authRefusal('auth/wrong-code');
}

/** The id of the account that may sign in with these. */
export async function checkCredentials(services: Services, typed: Credentials): Promise<number> {
  const account = await checkPassword(services, typed);
  await checkAdmitted(services.db, account);
  if (account.password_is_temporary) throw authRefusal('auth/temporary-password');
  await checkSecondFactor(services.db, account.id, typed.code);
  return account.id;
}
