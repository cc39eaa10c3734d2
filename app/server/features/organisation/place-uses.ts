import type { organisationMessages } from '../../../contract/organisation';
import type { Scope } from '../../platform/database';
import { loadBook } from '../carbon-book';
import { keptIds, loadTargets, type Place } from '../catalogue';

export type PlaceUse = keyof typeof organisationMessages.uses;

async function restrictsSomeone({ db }: Scope, { id }: Place): Promise<boolean> {
  const limit = db.selectFrom('restrictions').select('id').where('place_id', '=', id).limit(1);
  return (await limit.executeTakeFirst()) !== undefined;
}

async function hasPeople({ db, organisationId }: Scope, { id, kind }: Place): Promise<boolean> {
  const person = db
    .selectFrom('members')
    .select('id')
    .where('organisation_id', '=', organisationId)
    .where(`${kind}_id`, '=', id)
    .limit(1);
  return (await person.executeTakeFirst()) !== undefined;
}

async function isInCarbonBook(scope: Scope, { id }: Place): Promise<boolean> {
  const { sites, contracts } = (await loadBook(scope)).book;
  return (
    sites.some(({ location }) => location === id) ||
    contracts.some(({ locations }) => locations.includes(id))
  );
}

/** Records apart, the first thing found that would break if this place were removed. */
export async function findUse(scope: Scope, place: Place): Promise<PlaceUse | undefined> {
  if (await restrictsSomeone(scope, place)) return 'restriction';
  if (await hasPeople(scope, place)) return 'people';
  if ([...(await keptIds(scope, place.kind)).values()].includes(place.id)) return 'merge';
  if ((await loadTargets(scope)).some(({ location_id }) => location_id === place.id))
    return 'target';
  return (await isInCarbonBook(scope, place)) ? 'carbon' : undefined;
}
