import { verify } from '@node-rs/argon2';
import type { Credentials } from '../../../contract/accounts';
import type { Services } from '../../platform/services';
import { authRefusal, findAccount } from './accounts';

/** The id of the account that these credentials open. */
export async function checkPassword(
  { db }: Services,
  { username, password }: Credentials,
): Promise<number> {
  const account = await findAccount(db, username);
  if (!account) throw authRefusal('auth/user-not-found');
  if (!account.password_hash || !(await verify(account.password_hash, password)))
    throw authRefusal('auth/wrong-password');
  return account.id;
}
