import { PLACE_KINDS } from '../../../../contract/catalogue';
import { can, READS_DASHBOARDS } from '../../../../contract/permissions';
import type { Actor } from '../../../platform/actor';
import type { FactCube } from '../../../platform/facts';
import type { Services } from '../../../platform/services';
import { allOf, isIn, text } from '../sql';
import { factsIn } from './store';

/** A supplier holds no permission. It is kept to its own facts instead. */
export function mayRead(actor: Actor, cube: FactCube): boolean {
  return actor.onlySupplier !== undefined || can(actor.roles, cube.access);
}

export function readableCubes({ cubes }: Services, actor: Actor): FactCube[] {
  return cubes.filter((cube) => mayRead(actor, cube));
}

/** For a query that the user or a dashboard wrote. A cube's own permission opens no records. */
export function asDashboardReader(actor: Actor): Actor {
  const readsRecords = actor.onlySupplier !== undefined || can(actor.roles, READS_DASHBOARDS);
  return readsRecords ? actor : { ...actor, onlyFacts: true };
}

/** What keeps records or facts to those that the user may see. A missing label never matches. */
export function withinRights({ restrictions, onlySupplier }: Actor): string[] {
  return [
    ...PLACE_KINDS.flatMap((kind) => {
      const ids = restrictions[kind];
      return ids ? [isIn(`${kind}_id`, ids)] : [];
    }),
    ...(onlySupplier === undefined ? [] : [`known_supplier = ${onlySupplier}`]),
  ];
}

/** What keeps a cube's facts to the parts that the user's permissions open. */
function withinPermissions({ roles }: Actor, { accessBy, dimensions }: FactCube): string[] {
  if (!accessBy) return [];
  const label = `labels[${Object.keys(dimensions).indexOf(accessBy.dimension) + 1}]`;
  const open = Object.entries(accessBy.values).filter(([, needs]) => can(roles, needs));
  return [open.length > 0 ? `${label} IN (${open.map(([value]) => text(value)).join()})` : 'false'];
}

/** A subquery of the facts that the user may see, with the columns that statements read of records. */
export function visibleFacts(actor: Actor, cube: FactCube, edition: number): string {
  return `(SELECT *, stream AS indicator_id, CAST(NULL AS TIME) AS time,
      year(date) * 12 + month(date) - 1 AS month_number
    FROM ${factsIn(actor.organisationId, cube)}
      AND ${allOf([`edition = ${edition}`, ...withinRights(actor), ...withinPermissions(actor, cube)])})`;
}
