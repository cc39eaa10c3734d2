import { PLACE_KINDS } from '../../../contract/catalogue';
import { HUB_AREAS } from '../../../contract/usage';
import type { Scope } from '../../platform/database';
import type { Fact, FactCube } from '../../platform/facts';
import { keptIds } from '../catalogue';

/** What another feature adds to the cube. It calls `raiseFactVersion` as its facts change. */
export type UsageSource = Pick<FactCube, 'measures' | 'dimensions' | 'load'>;

async function loadUses(scope: Scope): Promise<Fact[]> {
  const rows = await scope.db
    .selectFrom('hub_usage')
    .selectAll()
    .where('organisation_id', '=', scope.organisationId)
    .execute();
  const merges = await Promise.all(PLACE_KINDS.map((kind) => keptIds(scope, kind)));
  const kept = new Map(merges.flatMap((ids) => [...ids]));
  const place = (id: number | null): number | null => id && (kept.get(id) ?? id);
  return rows.map((row) => ({
    date: row.day,
    who: String(row.account_id),
    values: { activeUsers: 1, visits: row.visits, views: row.views },
    labels: { area: HUB_AREAS[row.area] },
    places: {
      company: place(row.company_id),
      department: place(row.department_id),
      location: place(row.location_id),
    },
  }));
}

const pageViews: UsageSource = {
  measures: {
    activeUsers: { title: 'Active users', aggregation: 'distinct', goodDirection: 'up' },
    visits: { title: 'Visits', aggregation: 'sum', goodDirection: 'up' },
    views: { title: 'Views', aggregation: 'sum', goodDirection: 'up' },
  },
  dimensions: { area: 'Area' },
  load: loadUses,
};

export function usageCube(...more: UsageSource[]): FactCube {
  const sources = [pageViews, ...more];
  const dimensions = Object.fromEntries(sources.flatMap((each) => Object.entries(each.dimensions)));
  const measuresOf = (source: UsageSource): [string, FactCube['measures'][string]][] => {
    const has = { ...pageViews.dimensions, ...source.dimensions };
    const lacks = Object.keys(dimensions).filter((name) => !(name in has));
    return Object.entries(source.measures).map(([name, measure]) => [name, { ...measure, lacks }]);
  };
  return {
    name: 'usage',
    title: 'Hub usage',
    access: ['insights_application_usage', 'insights_organizational_health'],
    measures: Object.fromEntries(sources.flatMap(measuresOf)),
    dimensions,
    places: [...PLACE_KINDS],
    load: async (...given) =>
      (await Promise.all(sources.map((source) => source.load(...given)))).flat(),
  };
}
