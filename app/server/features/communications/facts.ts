import { HUB_AREAS } from '../../../contract/usage';
import type { Scope } from '../../platform/database';
import { localDays, type Fact } from '../../platform/facts';
import { ownRows } from '../../platform/personal-data';
import { placesOfAll } from '../employees';
import type { UsageSource } from '../usage';

async function load(scope: Scope, timeZone: string): Promise<Fact[]> {
  const rows = await scope.db
    .selectFrom('communications')
    .select(['account_id', 'created_at', 'rating'])
    .where((where) => where.and({ organisation_id: scope.organisationId, kind: 'feedback' }))
    .execute();
  const [places, dayOf] = [await placesOfAll(scope), localDays(timeZone)];
  return rows.map(({ account_id, created_at, rating }) => ({
    date: dayOf(created_at),
    values: { rating: Number(rating), ratings: 1 },
    labels: { area: HUB_AREAS.ask, stars: `${rating} of 5` },
    places: places.get(account_id),
  }));
}

export const feedbackRatings: UsageSource = {
  measures: {
    rating: { title: 'Feedback rating', aggregation: 'mean', goodDirection: 'up' },
    ratings: { title: 'Ratings given', aggregation: 'sum' },
  },
  dimensions: { stars: 'Rating given' },
  load,
};

export const ownCommunications = ownRows('communications', 'communications', [
  'created_at',
  'kind',
  'subject',
  'text',
  'rating',
  'status',
  'response',
]);
