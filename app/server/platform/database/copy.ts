import { sql, type Kysely, type RawBuilder } from 'kysely';
import { inBatches, type Db } from '.';
import { Refusal } from '../errors';
import type { Connected } from './connect';
import { lastMigration, migrate } from './migrate';

type Row = Record<string, unknown>;

const AT_A_TIME = 2000;
/** Both databases take this many values in one statement. */
const MOST_VALUES = 30_000;

async function rowsOf<Found = Row>(db: Db, query: RawBuilder<Found>): Promise<Found[]> {
  return (await query.execute(db)).rows;
}

const sequenceOf = (table: string): RawBuilder<string> =>
  sql`pg_get_serial_sequence(${table}, 'id')`;

/** The id of a row that was deleted is never used again, so the counters go along too. */
async function copyCounter(from: Connected, to: Connected, table: string): Promise<void> {
  const read = {
    sqlite: sql<{ last: number }>`select seq as last from sqlite_sequence where name = ${table}`,
    postgres: sql<{ last: number }>`select pg_sequence_last_value(${sequenceOf(table)}) as last`,
  };
  const [{ last = 0 } = {}] = await rowsOf(from.db, read[from.kind]);
  if (!last) return;
  if (to.kind === 'postgres')
    return void (await rowsOf(to.db, sql`select setval(${sequenceOf(table)}, ${last})`));
  await rowsOf(to.db, sql`delete from sqlite_sequence where name = ${table}`);
  await rowsOf(to.db, sql`insert into sqlite_sequence values (${table}, cast(${last} as integer))`);
}

async function copyTable(from: Db, to: Db, table: string): Promise<void> {
  const loose: Kysely<Record<string, Row>> = to.withTables();
  for (let after: unknown = 0; after !== undefined;) {
    const rows: Row[] = await rowsOf(
      from,
      sql<Row>`select * from ${sql.table(table)} where id > ${after} order by id limit ${AT_A_TIME}`,
    );
    const size = Math.floor(MOST_VALUES / Object.keys(rows[0] ?? { id: 0 }).length);
    for (const batch of inBatches(rows, size))
      await loose.insertInto(table).values(batch).execute();
    after = rows.at(-1)?.id;
  }
}

/** Tables refer to each other in circles, so references are checked only once all are filled. */
async function checkingLast({ db, kind }: Connected, fill: () => Promise<void>): Promise<void> {
  if (kind === 'sqlite') return rowsOf(db, sql`pragma defer_foreign_keys = on`).then(fill);
  const keys = await rowsOf(
    db,
    sql<{ owner: string; name: string }>`select relname as owner, conname as name
      from pg_constraint join pg_class on pg_class.oid = conrelid
      where contype = 'f' and connamespace = current_schema()::regnamespace`,
  );
  async function makeAll(manner: RawBuilder<unknown>): Promise<void> {
    for (const { owner, name } of keys) {
      await rowsOf(
        db,
        sql`alter table ${sql.id(owner)} alter constraint ${sql.id(name)} ${manner}`,
      );
    }
  }
  await makeAll(sql`deferrable initially deferred`);
  await fill();
  await rowsOf(db, sql`set constraints all immediate`);
  await makeAll(sql`not deferrable`);
}

/** Copies a database as it stands at one moment into an empty one of either kind, all or nothing. */
export async function copyDatabase(source: Connected, target: Connected): Promise<void> {
  const reading = source.db.transaction();
  const moment =
    source.kind === 'postgres' ? reading.setIsolationLevel('repeatable read') : reading;
  await moment.execute(async (read) => {
    const from = { ...source, db: read };
    const migration = await lastMigration(from);
    // A copy that failed leaves empty tables, which will do again.
    if (![undefined, migration].includes(await lastMigration(target))) {
      throw new Refusal('The database has the tables of another version. Name an empty one.');
    }
    await migrate(target, migration);
    await target.db.transaction().execute(async (write) => {
      const to = { ...target, db: write };
      await checkingLast(to, async () => {
        for (const { name } of await write.introspection.getTables()) {
          await copyTable(read, write, name);
          await copyCounter(from, to, name);
        }
      });
    });
  });
}
