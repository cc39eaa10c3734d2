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

const UNANSWERED = Symbol('a commit went unanswered');

/** SQLite runs in this process, so its answer is never lost. */
const isFromSqlite = (error: Error): boolean => 'code' in error && /^SQLITE_/.test(`${error.code}`);

/** Inside `work`, use only the scope that it is given: SQLite has one connection, and would hang. */
export async function inTransaction<S extends Scope, T>(
  scope: S,
  work: (scope: S) => Promise<T>,
): Promise<T> {
  if (scope.db.isTransaction) return work(scope);
  let isCommitting = false;
  try {
    return await scope.db.transaction().execute(async (db) => {
      const outcome = await work({ ...scope, db });
      isCommitting = true;
      return outcome;
    });
  } catch (error) {
    const isUnsure = isCommitting && error instanceof Error && !isFromSqlite(error);
    throw isUnsure ? Object.assign(error, { [UNANSWERED]: true }) : error;
  }
}

/**
 * Whether a transaction that failed with this error may have been saved all the same, as when the
 * line drops during its commit. The files that it names must then stay.
 */
export function mayHaveCommitted(error: unknown): boolean {
  return error instanceof Error && UNANSWERED in error;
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
