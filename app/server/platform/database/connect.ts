import path from 'node:path';
import {
  Kysely,
  PostgresDialect,
  PostgresQueryCompiler,
  SqliteDialect,
  type Dialect,
  type QueryCompiler,
} from 'kysely';
import Sqlite from 'libsql';
import pg from 'pg';
import type { Db, Tables } from '.';
import { Unavailable } from '../errors';
import type { DatabaseKind } from './migrations/schema';

export const DATABASE_FILE = 'tessera.db';

export interface DatabasePlace {
  databaseUrl?: string;
  /** Holds the SQLite file, when there is no URL. */
  dataDir: string;
}

export interface Connected {
  db: Db;
  kind: DatabaseKind;
}

/** Connects, and leaves the tables as they are. */
export function connect({ databaseUrl, dataDir }: DatabasePlace): Connected {
  const dialect = databaseUrl ? postgres(databaseUrl) : sqlite(path.join(dataDir, DATABASE_FILE));
  return { db: new Kysely<Tables>({ dialect }), kind: databaseUrl ? 'postgres' : 'sqlite' };
}

export async function whileConnected<T>(
  place: DatabasePlace,
  work: (connected: Connected) => Promise<T>,
): Promise<T> {
  const connected = connect(place);
  return work(connected).finally(() => connected.db.destroy());
}

/** PostgreSQL refuses any text with a NUL in it. */
class CompilerWithoutNul extends PostgresQueryCompiler {
  protected override addParameter(value: unknown): void {
    super.addParameter(typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value);
  }
}

class DialectWithoutNul extends PostgresDialect {
  override createQueryCompiler(): QueryCompiler {
    return new CompilerWithoutNul();
  }
}

function postgres(connectionString: string): Dialect {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    connectionTimeoutMillis: 30_000,
    keepAlive: true,
    // Linux would otherwise wait two hours before it asks after a host that has gone.
    keepAliveInitialDelayMillis: 10_000,
  });
  // A connection that drops fails its query and is replaced. It must not end the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));
  const refuse = (cause: unknown): Promise<never> =>
    Promise.reject(new Unavailable('The database', cause));
  return new DialectWithoutNul({
    pool: { connect: () => pool.connect().catch(refuse), end: () => pool.end() },
  });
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
        // On a full disk SQLite rolls back by itself, and doing so again would hide the cause.
        const isMoot = text === 'rollback' && !database.inTransaction;
        const statement = database.prepare(isMoot ? 'select 1' : text);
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
