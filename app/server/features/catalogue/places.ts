import type { Generated } from 'kysely';
import type { PlaceKind } from '../../../contract/catalogue';
import { inBatches, type Scope } from '../../platform/database';
import { addAliases, loadAliases } from './aliases';

/** A company, department or location. */
export interface Place {
  id: number;
  kind: PlaceKind;
  name: string;
}

declare module '../../platform/database' {
  interface Tables {
    places: { id: Generated<number>; organisation_id: number; kind: PlaceKind; name: string };
  }
}

export function loadPlaces({ db, organisationId }: Scope): Promise<Place[]> {
  return db
    .selectFrom('places')
    .select(['id', 'kind', 'name'])
    .where('organisation_id', '=', organisationId)
    .where('id', 'not in', ({ selectFrom }) =>
      selectFrom('merges').select('from_id').where('merges.kind', '<>', 'indicator'),
    )
    .execute();
}

/** Gives an id to each of these names that has none. */
export async function registerPlaces(
  scope: Scope,
  kind: PlaceKind,
  names: string[],
): Promise<void> {
  const known = await loadAliases(scope, kind);
  for (const batch of inBatches([...new Set(names)].filter((name) => !known.has(name)))) {
    const added = await scope.db
      .insertInto('places')
      .values(batch.map((name) => ({ organisation_id: scope.organisationId, kind, name })))
      .returning(['id', 'name'])
      .execute();
    await addAliases(scope, kind, added);
  }
}
