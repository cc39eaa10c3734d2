import { sql, type Generated } from 'kysely';
import type { Scope } from './database';

/** The cubes whose facts live in the database, and not in data sets. */
export type FactCube = 'suppliers';

declare module './database' {
  interface Tables {
    fact_versions: {
      id: Generated<number>;
      organisation_id: number;
      cube: FactCube;
      version: number;
    };
  }
}

/**
 * Call it first in any transaction that changes a cube's facts. It also locks the version's row,
 * so such transactions run one after the other.
 */
export async function raiseFactVersion(
  { db, organisationId }: Scope,
  cube: FactCube,
): Promise<void> {
  await db
    .insertInto('fact_versions')
    .values({ organisation_id: organisationId, cube, version: 1 })
    .onConflict((same) =>
      same
        .columns(['organisation_id', 'cube'])
        .doUpdateSet({ version: sql`fact_versions.version + 1` }),
    )
    .execute();
}
