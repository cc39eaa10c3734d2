import path from 'node:path';
import { Kysely, Migrator, PostgresDialect, SqliteDialect, type Dialect } from 'kysely';
import Sqlite from 'libsql';
import pg from 'pg';
import type { Db, Tables } from '.';
import type { Config } from '../config';
import { migrationsFor } from './migrations';

export async function openDatabase({ databaseUrl, dataDir }: Config): Promise<Db> {
  const dialect = databaseUrl ? postgres(databaseUrl) : sqlite(path.join(dataDir, 'tessera.db'));
  const db = new Kysely<Tables>({ dialect });
  const migrations = migrationsFor(databaseUrl ? 'postgres' : 'sqlite');
  const provider = { getMigrations: async () => migrations };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) {
    await db.destroy();
    throw error;
  }
  return db;
}

function postgres(connectionString: string): Dialect {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ connectionString, types });
  // An idle connection that drops is replaced on the next query, and must not end the process.
  pool.on('error', () => undefined);
  return new PostgresDialect({ pool });
}

function sqlite(file: string): Dialect {
  const database = new Sqlite(file, { timeout: 5000 });
  database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON');
  // libsql aborts the process when it is given a boolean.
  const bound = (values: readonly unknown[]): unknown[] =>
    values.map((value) => (typeof value === 'boolean' ? Number(value) : value));
  return new SqliteDialect({
    database: {
      close: () => void database.close(),
      prepare(text) {
        const statement = database.prepare(text);
        return {
          reader: statement.columns().length > 0,
          all: (values) => statement.all(bound(values)),
          run: (values) => statement.run(bound(values)),
          iterate: (values) => statement.iterate(bound(values)),
        };
      },
    },
  });
}
