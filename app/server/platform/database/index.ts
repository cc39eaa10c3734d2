import type { Kysely } from 'kysely';

/**
 * Each store adds its own tables here, by module augmentation. So that SQLite and PostgreSQL agree,
 * a time is ISO text, a flag is 0 or 1, and anything nested is JSON text.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- filled in by the stores
export interface Tables {}

export type Db = Kysely<Tables>;

/** The database as one organisation sees it. Store functions take this first. */
export interface Scope {
  db: Db;
  organisationId: number;
}

/** Inside `work`, use only the scope that it is given: SQLite has one connection, and would hang. */
export function inTransaction<S extends Scope, T>(
  scope: S,
  work: (scope: S) => Promise<T>,
): Promise<T> {
  if (scope.db.isTransaction) return work(scope);
  return scope.db.transaction().execute((db) => work({ ...scope, db }));
}

export function timestamp(msFromNow = 0): string {
  return new Date(Date.now() + msFromNow).toISOString();
}

/** Slices that stay under the databases' limits on parameters in one statement. */
export function inBatches<T>(rows: readonly T[], size = 500): T[][] {
  return Array.from({ length: Math.ceil(rows.length / size) }, (_, at) =>
    rows.slice(at * size, (at + 1) * size),
  );
}
