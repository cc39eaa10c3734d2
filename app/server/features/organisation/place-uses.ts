import type { PlaceKind } from '../../../contract/catalogue';
import type { organisationMessages } from '../../../contract/organisation';
import type { Scope } from '../../platform/database';
import { loadBook } from '../carbon-book';
import { keptIds, loadAliases, loadTargets, type Place } from '../catalogue';

export type PlaceUse = keyof typeof organisationMessages.uses;

/** A data set that was withdrawn or replaced counts too, since it can be brought back. */
async function hasRecords(scope: Scope, { id, kind }: Place): Promise<boolean> {
  const ids = await loadAliases(scope, kind);
  const dataSets = await scope.db
    .selectFrom('data_sets')
    .select('names')
    .where('organisation_id', '=', scope.organisationId)
    .where('status', 'in', ['completed', 'replaced', 'withdrawn'])
    .execute();
  return dataSets.some(({ names }) => {
    const named: Partial<Record<PlaceKind, string[]>> = JSON.parse(names ?? '{}');
    return named[kind]?.some((name) => ids.get(name) === id);
  });
}

async function restrictsSomeone({ db }: Scope, { id }: Place): Promise<boolean> {
  const limit = db.selectFrom('restrictions').select('id').where('place_id', '=', id).limit(1);
  return (await limit.executeTakeFirst()) !== undefined;
}

async function isInCarbonBook(scope: Scope, { id }: Place): Promise<boolean> {
  const { sites, contracts } = (await loadBook(scope)).book;
  return (
    sites.some(({ location }) => location === id) ||
    contracts.some(({ locations }) => locations.includes(id))
  );
}

/** The first thing found that would break if this place were removed. */
export async function findUse(scope: Scope, place: Place): Promise<PlaceUse | undefined> {
  if (await hasRecords(scope, place)) return 'records';
  if (await restrictsSomeone(scope, place)) return 'restriction';
  if ([...(await keptIds(scope, place.kind)).values()].includes(place.id)) return 'merge';
  if ((await loadTargets(scope)).some(({ location_id }) => location_id === place.id))
    return 'target';
  return (await isInCarbonBook(scope, place)) ? 'carbon' : undefined;
}
