import { createHmac, randomBytes, randomInt } from 'node:crypto';
import { sql, type Generated } from 'kysely';
import { timestamp, type Db } from '../../platform/database';

/** `newPassword` is the long token that a verified `forgotPassword` code is exchanged for. */
type Purpose = 'verifyEmail' | 'forgotPassword' | 'newPassword';

declare module '../../platform/database' {
  interface Tables {
    one_time_codes: {
      id: Generated<number>;
      account_id: number;
      purpose: Purpose;
      hash: string;
      tries: Generated<number>;
      expires_at: string;
    };
  }
}

export const CODE_MINUTES = 10;
const TRIES = 5;

export interface CodeFor {
  db: Db;
  /** `services.sessionKey`. Six digits are soon guessed from a hash without a key. */
  key: Uint8Array;
  accountId: number;
  purpose: Purpose;
}

const hashOf = ({ key, accountId, purpose }: CodeFor, code: string): string =>
  createHmac('sha256', key).update(`${purpose} ${accountId} ${code}`).digest('base64url');

/** A new code, in place of any earlier one for this purpose. */
export async function issueCode(wanted: CodeFor): Promise<string> {
  const { db, accountId, purpose } = wanted;
  const code =
    purpose === 'newPassword'
      ? randomBytes(32).toString('base64url')
      : String(randomInt(1_000_000)).padStart(6, '0');
  const row = {
    hash: hashOf(wanted, code),
    tries: 0,
    expires_at: timestamp(CODE_MINUTES * 60_000),
  };
  await db
    .insertInto('one_time_codes')
    .values({ ...row, account_id: accountId, purpose })
    .onConflict((same) => same.columns(['account_id', 'purpose']).doUpdateSet(row))
    .execute();
  return code;
}

/** Counts a try, so a transaction that a wrong code rolls back must not hold it. */
export async function spendCode(wanted: CodeFor, code: string): Promise<boolean> {
  const { db, accountId, purpose } = wanted;
  const tried = await db
    .updateTable('one_time_codes')
    .set({ tries: sql`tries + 1` })
    .where((where) => where.and({ account_id: accountId, purpose }))
    .where('tries', '<', TRIES)
    .where('expires_at', '>', timestamp())
    .returning('id')
    .executeTakeFirst();
  if (!tried) return false;
  const { numDeletedRows } = await db
    .deleteFrom('one_time_codes')
    .where((where) => where.and({ id: tried.id, hash: hashOf(wanted, code) }))
    .executeTakeFirst();
  return numDeletedRows > 0n;
}
