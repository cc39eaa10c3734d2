import type { PlaceKind } from '../../../contract/catalogue';
import type { InsightFilters } from '../../../contract/insights';
import type { Actor } from '../../platform/actor';
import type { Services } from '../../platform/services';
import { readableCubes, runQuery } from '../query';
import { surveyStandings } from '../surveys';

/** Only places that have figures for this user, so restrictions and hidden groups hold here too. */
export async function insightFilters(services: Services, actor: Actor): Promise<InsightFilters> {
  async function namesOf(kind: PlaceKind): Promise<string[]> {
    const cubes = readableCubes(services, actor).filter(({ places }) => places?.includes(kind));
    const results = await Promise.all(
      cubes.map(({ name }) => runQuery(services, actor, { dimensions: [`${name}.${kind}`] })),
    );
    const found = results.flatMap(({ groupings }) => groupings[0]?.categories ?? []);
    return [...new Set(found.flatMap(({ value }) => value ?? []))].sort((a, b) =>
      a.localeCompare(b, 'en-GB'),
    );
  }
  return {
    departments: await namesOf('department'),
    locations: await namesOf('location'),
    ...(await surveyStandings(actor)),
  };
}
