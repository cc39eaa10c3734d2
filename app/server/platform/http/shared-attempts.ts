import { sql, type Generated } from 'kysely';
import { timestamp, type Db } from '../database';
import { digestOf } from '../digest';

declare module '../database' {
  interface Tables {
    attempts: { id: Generated<number>; key: string; count: number; ends_at: string };
  }
}

/** Counts an attempt among all servers. Past the limit, it gives the seconds to wait. */
export async function countShared(db: Db, key: string, limit: number): Promise<number | undefined> {
  await db.deleteFrom('attempts').where('ends_at', '<=', timestamp()).execute();
  const { count, ends_at } = await db
    .insertInto('attempts')
    .values({ key: digestOf(key), count: 1, ends_at: timestamp(60_000) })
    .onConflict((same) => same.column('key').doUpdateSet({ count: sql`attempts.count + 1` }))
    .returning(['count', 'ends_at'])
    .executeTakeFirstOrThrow();
  return count > limit ? Math.ceil((Date.parse(ends_at) - Date.now()) / 1000) : undefined;
}
