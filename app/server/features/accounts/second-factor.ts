import { randomBytes } from 'node:crypto';
import { sql, type Generated, type Selectable } from 'kysely';
import { Secret, TOTP } from 'otpauth';
import { timestamp, type Db } from '../../platform/database';
import { authRefusal } from './accounts';
import { digestOf } from '../../platform/digest';

interface SecondFactorsTable {
  id: Generated<number>;
  account_id: number;
  secret: string;
  /** Off until a first code shows that the app has the secret. */
  is_on: Generated<number>;
  /** The half-minute of the last code that was used. None counts twice. */
  last_step: Generated<number>;
  recovery_hashes: Generated<string>;
  /** Wrong codes since the last right one, and when the last of them came. */
  tries: Generated<number>;
  tried_at: Generated<string>;
}
type SecondFactor = Selectable<SecondFactorsTable>;

declare module '../../platform/database' {
  interface Tables {
    second_factors: SecondFactorsTable;
  }
}

const RECOVERY_CODES = 8;
/** After this many wrong codes, each further try must wait. */
const FREE_TRIES = 10;
const WAIT_MS = 15 * 60_000;
const plain = (code: string): string => code.replace(/[\s-]/g, '').toLowerCase();

function findFactor(db: Db, accountId: number): Promise<SecondFactor | undefined> {
  return db
    .selectFrom('second_factors')
    .selectAll()
    .where('account_id', '=', accountId)
    .executeTakeFirst();
}

/** How many recovery codes are left, or undefined when the account has no second factor. */
export async function recoveryCodesLeft(db: Db, accountId: number): Promise<number | undefined> {
  const factor = await findFactor(db, accountId);
  return factor?.is_on ? JSON.parse(factor.recovery_hashes).length : undefined;
}

export async function hasSecondFactor(db: Db, accountId: number): Promise<boolean> {
  return (await recoveryCodesLeft(db, accountId)) !== undefined;
}

export async function removeSecondFactor(db: Db, accountId: number): Promise<void> {
  await db.deleteFrom('second_factors').where('account_id', '=', accountId).execute();
}

export async function beginSecondFactor(
  db: Db,
  { id, email }: { id: number; email: string },
): Promise<{ secret: string; uri: string }> {
  const secret = new Secret().base32;
  await removeSecondFactor(db, id);
  await db.insertInto('second_factors').values({ account_id: id, secret }).execute();
  return { secret, uri: new TOTP({ issuer: 'Tessera', label: email, secret }).toString() };
}

/** Turns it on and returns the recovery codes, or undefined when the code is wrong. */
export async function confirmSecondFactor(
  db: Db,
  accountId: number,
  code: string,
): Promise<string[] | undefined> {
  const factor = await findFactor(db, accountId);
  if (!factor || factor.is_on || !(await spendAppCode(db, factor, code))) return undefined;
  const codes = Array.from({ length: RECOVERY_CODES }, () =>
    randomBytes(8)
      .toString('hex')
      .replace(/.{4}(?=.)/g, '$&-'),
  );
  await db
    .updateTable('second_factors')
    .set({ is_on: 1, recovery_hashes: JSON.stringify(codes.map(plain).map(digestOf)) })
    .where('id', '=', factor.id)
    .execute();
  return codes;
}

/** Takes a code from the app or a recovery code. Either works once. */
export async function spendSecondFactor(db: Db, accountId: number, code: string): Promise<boolean> {
  const factor = await findFactor(db, accountId);
  if (!factor?.is_on) return false;
  const own = db.updateTable('second_factors').where('id', '=', factor.id);
  const { numUpdatedRows } = await own
    .set({ tries: sql`tries + 1`, tried_at: timestamp() })
    .where((where) => where('tries', '<', FREE_TRIES).or('tried_at', '<', timestamp(-WAIT_MS)))
    .executeTakeFirst();
  if (numUpdatedRows === 0n) throw authRefusal('auth/too-many-codes');
  const isRight =
    (await spendAppCode(db, factor, code)) || (await spendRecoveryCode(db, factor, code));
  if (isRight) await own.set({ tries: 0 }).execute();
  return isRight;
}

async function spendAppCode(db: Db, { id, secret }: SecondFactor, code: string): Promise<boolean> {
  const token = plain(code);
  if (!/^\d{6}$/.test(token)) return false;
  const now = Date.now();
  const app = new TOTP({ secret });
  const drift = app.validate({ token, timestamp: now, window: 1 });
  if (drift === null) return false;
  const step = app.counter({ timestamp: now }) + drift;
  const { numUpdatedRows } = await db
    .updateTable('second_factors')
    .set({ last_step: step })
    .where('id', '=', id)
    .where('last_step', '<', step)
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}

async function spendRecoveryCode(db: Db, factor: SecondFactor, code: string): Promise<boolean> {
  const hashes: string[] = JSON.parse(factor.recovery_hashes);
  const left = hashes.filter((hash) => hash !== digestOf(plain(code)));
  if (left.length === hashes.length) return false;
  const { numUpdatedRows } = await db
    .updateTable('second_factors')
    .set({ recovery_hashes: JSON.stringify(left) })
    .where('id', '=', factor.id)
    .where('recovery_hashes', '=', factor.recovery_hashes)
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}
