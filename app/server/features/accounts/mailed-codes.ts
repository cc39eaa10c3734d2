import { signInMail } from '../../../contract/sign-in';
import { inTransaction } from '../../platform/database';
import { queueMail } from '../../platform/mail';
import type { Services } from '../../platform/services';
import { authRefusal, findAccount, type Account } from './accounts';
import type { Membership } from './memberships';
import { CODE_MINUTES, issueCode, spendCode } from './one-time-codes';

type Purpose = 'verifyEmail' | 'forgotPassword';

/** Mail is queued by an organisation, so it takes one of the account's memberships. */
export function mailCode(
  { sessionKey: key }: Services,
  membership: Membership,
  email: string,
  purpose: Purpose,
): Promise<void> {
  return inTransaction(membership, async (scope) => {
    const code = await issueCode({ db: scope.db, key, accountId: scope.accountId, purpose });
    if (!code) return;
    const words = signInMail.code(purpose, code, CODE_MINUTES);
    await queueMail(scope, { to: email, ...words, isSecret: true });
  });
}

/** The account whose code this is. An unknown address answers as a wrong code does. */
export async function takeCode(
  { db, sessionKey: key }: Services,
  { username, code }: { username: string; code: string },
  purpose: Purpose,
): Promise<Account> {
  const account = await findAccount(db, username);
  if (account && (await spendCode({ db, key, accountId: account.id, purpose }, code))) {
    return account;
  }
  throw authRefusal('auth/wrong-code');
}
