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
      /** Empty once the code is used. */
      hash: string;
      tries: Generated<number>;
      expires_at: string;
      /** How many codes there have been in the hour that began at `counted_from`. */
      issued: number;
      counted_from: string;
    };
  }
}

export const CODE_MINUTES = 10;
const TRIES = 5;
/** Each code brings new tries and a mail, so their number is limited too. */
const CODES_AN_HOUR = 5;

interface CodeFor {
  db: Db;
  /** `services.sessionKey`. Six digits are soon guessed from a hash without a key. */
  key: Uint8Array;
  accountId: number;
  purpose: Purpose;
}

const hashOf = ({ key, accountId, purpose }: CodeFor, code: string): string =>
  createHmac('sha256', key).update(`${purpose} ${accountId} ${code}`).digest('base64url');

async function store(
  wanted: CodeFor,
  code: string,
  count = { issued: 1, counted_from: timestamp() },
): Promise<string> {
  const expires_at = timestamp(CODE_MINUTES * 60_000);
  const row = { ...count, hash: hashOf(wanted, code), tries: 0, expires_at };
  await wanted.db
    .insertInto('one_time_codes')
    .values({ ...row, account_id: wanted.accountId, purpose: wanted.purpose })
    .onConflict((same) => same.columns(['account_id', 'purpose']).doUpdateSet(row))
    .execute();
  return code;
}

/** A new code in place of any earlier one, or undefined when the account has had too many. */
export async function issueCode(wanted: CodeFor): Promise<string | undefined> {
  const recent = await wanted.db
    .selectFrom('one_time_codes')
    .select(['issued', 'counted_from'])
    .where((where) => where.and({ account_id: wanted.accountId, purpose: wanted.purpose }))
    .where('counted_from', '>', timestamp(-3_600_000))
    .executeTakeFirst();
  if (recent && recent.issued >= CODES_AN_HOUR) return undefined;
  const code = String(randomInt(1_000_000)).padStart(6, '0');
  return store(wanted, code, recent && { ...recent, issued: recent.issued + 1 });
}

export function issueToken(wanted: Omit<CodeFor, 'purpose'>): Promise<string> {
  return store({ ...wanted, purpose: 'newPassword' }, randomBytes(32).toString('base64url'));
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
  const { numUpdatedRows } = await db
    .updateTable('one_time_codes')
    .set({ hash: '' })
    .where((where) => where.and({ id: tried.id, hash: hashOf(wanted, code) }))
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}
