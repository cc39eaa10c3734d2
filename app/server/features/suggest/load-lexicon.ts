import { LRUCache } from 'lru-cache';
import type { Fields } from '../../../contract/query';
import type { Actor } from '../../platform/actor';
import type { Services } from '../../platform/services';
import { listValues } from '../query';
import { lexiconOf, type Lexicon } from './lexicon';

/** Indicators are found as measures, and the others are bookkeeping. */
const UNSEARCHED = /\.(kpi|kpiCode|unit|dataSet|comparisonSet)$/;
/** In names, over all users. */
const MOST_KEPT = 400_000;

const caches = new WeakMap<Services, LRUCache<string, Promise<Lexicon>>>();

/** Built once for each version of the data and each set of restrictions, which it never sees past. */
export function loadLexicon(
  services: Services,
  actor: Actor,
  fields: Fields,
  dataSet?: number,
): Promise<Lexicon> {
  const cache = caches.get(services) ?? new LRUCache({ max: 100, maxSize: MOST_KEPT });
  caches.set(services, cache);
  const key = JSON.stringify([
    actor.organisationId,
    actor.dataVersion,
    actor.restrictions,
    dataSet,
  ]);
  const known = cache.get(key);
  if (known) return known;

  const searched = fields.groupings.filter(({ member }) => !UNSEARCHED.test(member));
  const lexicon = listValues(
    services,
    actor,
    searched.map(({ member }) => member),
    dataSet,
  ).then((values) => lexiconOf(fields, values, services.registry.widgets));
  const size = searched.reduce((sum, { values }) => sum + values, 1);
  cache.set(key, lexicon, { size: Math.min(size, MOST_KEPT) });
  lexicon.catch(() => cache.delete(key));
  return lexicon;
}
