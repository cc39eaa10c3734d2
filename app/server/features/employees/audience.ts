import { sql, type Expression, type Generated, type SqlBool } from 'kysely';
import { audienceMessages, type Audience } from '../../../contract/audience';
import type { Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { loadPlaces } from '../catalogue';
import type { Places } from './people';

// A table of things that have an audience has a `grouping` column, and its places are kept here.
// So when the last of them is removed, the thing is for nobody, and not for everyone.

declare module '../../platform/database' {
  interface Tables {
    audience_places: {
      id: Generated<number>;
      organisation_id: number;
      subject: string;
      subject_id: number;
      place_id: number;
    };
  }
}

export async function removeAudience(scope: Scope, table: string, id: number): Promise<void> {
  await scope.db
    .deleteFrom('audience_places')
    .where((where) =>
      where.and({ organisation_id: scope.organisationId, subject: table, subject_id: id }),
    )
    .execute();
}

export async function saveAudience(
  scope: Scope,
  table: string,
  id: number,
  { grouping, placeIds }: Audience,
): Promise<void> {
  await removeAudience(scope, table, id);
  if (grouping === 'generic') return;
  const known = (await loadPlaces(scope)).filter(({ kind }) => kind === grouping);
  const unknown = placeIds.find((placeId) => !known.some((place) => place.id === placeId));
  if (unknown) throw new Refusal(audienceMessages.noSuchPlace(grouping, unknown));
  const owner = { organisation_id: scope.organisationId, subject: table, subject_id: id };
  await scope.db
    .insertInto('audience_places')
    .values([...new Set(placeIds)].map((place_id) => ({ ...owner, place_id })))
    .execute();
}

/** The place, or the one that it was merged into. */
const KEPT = sql<number>`coalesce((select kept_id from merges
  where merges.organisation_id = audience_places.organisation_id
    and merges.kind <> 'indicator' and from_id = place_id), place_id)`;

/** The places of each of these rows of a table. */
export async function loadAudiences(
  { db, organisationId }: Scope,
  table: string,
  ids: number[],
): Promise<(id: number) => number[]> {
  const rows = await db
    .selectFrom('audience_places')
    .select(['subject_id', KEPT.as('kept')])
    .distinct()
    .where((where) => where.and({ organisation_id: organisationId, subject: table }))
    .where('subject_id', 'in', [0, ...ids])
    .orderBy('kept')
    .execute();
  return (id) => rows.filter(({ subject_id }) => subject_id === id).map(({ kept }) => kept);
}

/** A condition on a table's rows: they are meant for someone who works in these places. */
export function inAudience(table: string, places: Places): Expression<SqlBool> {
  const ids = Object.values(places).map((id) => id ?? 0);
  return sql`(${sql.ref(`${table}.grouping`)} = 'generic' or exists (
    select 1 from audience_places
    where subject = ${table} and subject_id = ${sql.ref(`${table}.id`)}
      and ${KEPT} in (${sql.join(ids)})))`;
}
