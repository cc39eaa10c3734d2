import type { Generated, Selectable, SelectQueryBuilder } from 'kysely';
import type { NamedKind, StandardCode } from '../../../contract/catalogue';
import type { Scope, Tables } from '../../platform/database';

/** Says that one thing is only a spelling of another. Nothing else changes, so it can be undone. */
interface MergesTable {
  id: Generated<number>;
  organisation_id: number;
  kind: NamedKind;
  from_id: number;
  into_id: number;
  /** Where it ends up, once `into_id` has been merged in its turn. */
  kept_id: number;
  /** The standard code that it gave to an indicator with none. */
  lent_code: StandardCode | null;
}
export type Merge = Selectable<MergesTable>;

declare module '../../platform/database' {
  interface Tables {
    merges: MergesTable;
  }
}

export function loadMerges({ db, organisationId }: Scope, kind: NamedKind): Promise<Merge[]> {
  return db
    .selectFrom('merges')
    .selectAll()
    .where((where) => where.and({ organisation_id: organisationId, kind }))
    .orderBy('id')
    .execute();
}

/** A subquery for the ids that no longer stand alone. */
export function mergedIds(
  { db, organisationId }: Scope,
  kind: NamedKind,
): SelectQueryBuilder<Tables, 'merges', { from_id: number }> {
  return db
    .selectFrom('merges')
    .select('from_id')
    .where('merges.organisation_id', '=', organisationId)
    .where('merges.kind', '=', kind);
}

/** For the id of each thing that was merged, the id that stands for it now. */
export async function keptIds(scope: Scope, kind: NamedKind): Promise<Map<number, number>> {
  return new Map((await loadMerges(scope, kind)).map(({ from_id, kept_id }) => [from_id, kept_id]));
}
