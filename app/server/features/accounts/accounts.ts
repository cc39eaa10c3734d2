import { hash } from '@node-rs/argon2';
import type { Generated, Selectable } from 'kysely';
import { authErrors } from '../../../contract/accounts';
import { timestamp, type Db } from '../../platform/database';
import { Refusal } from '../../platform/errors';

interface AccountsTable {
  id: Generated<number>;
  email: string;
  /** Argon2id, or empty while the account has no password. */
  password_hash: string;
  password_is_temporary: Generated<number>;
  /** Its holder has shown that they read this address, or the operator vouched for it. */
  email_verified: Generated<number>;
  first_name: string;
  last_name: string;
  tutorial_seen: Generated<number>;
  created_at: string;
}
export type Account = Selectable<AccountsTable>;

declare module '../../platform/database' {
  interface Tables {
    accounts: AccountsTable;
  }
}

export interface NewAccount {
  email: string;
  /** Without one, the account waits for its invitation to be accepted. */
  password?: string;
  /** The password must be changed at the first sign-in. */
  isTemporary?: boolean;
  isVerified?: boolean;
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
      password_hash: account.password ? await hash(account.password) : '',
      password_is_temporary: account.isTemporary ? 1 : 0,
      email_verified: account.isVerified ? 1 : 0,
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

export function findAccount(db: Db, email: string): Promise<Account | undefined> {
  return db
    .selectFrom('accounts')
    .selectAll()
    .where('email', '=', email.toLowerCase())
    .executeTakeFirst();
}

export function loadAccount(db: Db, id: number): Promise<Account> {
  return db.selectFrom('accounts').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

export function nameOf(account: Pick<Account, 'first_name' | 'last_name' | 'email'>): string {
  return `${account.first_name} ${account.last_name}`.trim() || account.email;
}

export async function markVerified(db: Db, accountId: number): Promise<void> {
  await db.updateTable('accounts').set({ email_verified: 1 }).where('id', '=', accountId).execute();
}

/**
 * Sets the password, or with null removes it. Whatever the old one opened ends: sessions, API
 * tokens and one-time codes. Call it in a transaction.
 */
export async function setPassword(
  db: Db,
  accountId: number,
  password: string | null,
  { isTemporary = false } = {},
): Promise<void> {
  await db
    .updateTable('accounts')
    .set({
      password_hash: password === null ? '' : await hash(password),
      password_is_temporary: Number(isTemporary),
    })
    .where('id', '=', accountId)
    .execute();
  await db.deleteFrom('sessions').where('account_id', '=', accountId).execute();
  await db
    .updateTable('one_time_codes')
    .set({ hash: '' })
    .where('account_id', '=', accountId)
    .execute();
}
