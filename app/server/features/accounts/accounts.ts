import { hash, verify } from '@node-rs/argon2';
import type { Generated } from 'kysely';
import { authErrors, type Credentials } from '../../../contract/accounts';
import { timestamp, type Db } from '../../platform/database';
import { Refusal } from '../../platform/errors';

declare module '../../platform/database' {
  interface Tables {
    accounts: {
      id: Generated<number>;
      email: string;
      password_hash: string;
      first_name: string;
      last_name: string;
      created_at: string;
    };
  }
}

export interface NewAccount {
  email: string;
  password: string;
  firstName: string;
  lastName: string;
}

export function authRefusal(code: keyof typeof authErrors): Refusal {
  return new Refusal(authErrors[code], 400, code);
}

/** Accounts belong to the installation. Membership gives them an organisation. */
export async function createAccount(db: Db, account: NewAccount): Promise<number> {
  const row = await db
    .insertInto('accounts')
    .values({
      email: account.email.toLowerCase(),
      password_hash: await hash(account.password),
      first_name: account.firstName,
      last_name: account.lastName,
      created_at: timestamp(),
    })
    .onConflict((conflict) => conflict.column('email').doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!row) throw authRefusal('auth/email-already-in-use');
  return row.id;
}

export async function firstAccountId(db: Db): Promise<number | undefined> {
  const row = await db
    .selectFrom('accounts')
    .select('id')
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
  return row?.id;
}

/** The id of the account that these credentials open. */
export async function checkPassword(db: Db, { username, password }: Credentials): Promise<number> {
  const account = await db
    .selectFrom('accounts')
    .select(['id', 'password_hash'])
    .where('email', '=', username)
    .executeTakeFirst();
  if (!account) throw authRefusal('auth/user-not-found');
  if (!(await verify(account.password_hash, password))) throw authRefusal('auth/wrong-password');
  return account.id;
}
