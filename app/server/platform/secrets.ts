import { randomBytes } from 'node:crypto';
import type { Generated } from 'kysely';
import type { Db } from './database';

declare module './database' {
  interface Tables {
    secrets: { id: Generated<number>; name: string; value: string };
  }
}

/** A random value that is made on first use and shared by every server of the installation. */
export async function secret(db: Db, name: string): Promise<string> {
  await db
    .insertInto('secrets')
    .values({ name, value: randomBytes(32).toString('base64url') })
    .onConflict((conflict) => conflict.column('name').doNothing())
    .execute();
  const row = await db
    .selectFrom('secrets')
    .select('value')
    .where('name', '=', name)
    .executeTakeFirstOrThrow();
  return row.value;
}

/** Returns whether this call was the one that used the secret up. */
export async function spendSecret(db: Db, name: string, value: string): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom('secrets')
    .where('name', '=', name)
    .where('value', '=', value)
    .executeTakeFirst();
  return numDeletedRows > 0n;
}
