import { withFilters, type Query, type QueryResult } from 'tessera-esg/registry';
import { shortfallOf, type Shortfall } from './compute/coverage';
import { planQuery } from './plan/plan';
import type { Clock } from './plan/spans';
import type { Reader } from './store/reader';

/** The query without the locations that `likeForLike` leaves out, if it asks for that. */
export function narrowedBy(query: Query, shortfall: Shortfall | undefined): Query {
  return query.likeForLike && shortfall ? withFilters(query, [shortfall.alike.filter]) : query;
}

export async function likeForLike(reader: Reader, query: Query, clock: Clock): Promise<Query> {
  if (!query.likeForLike) return query;
  return narrowedBy(query, await shortfallOf(reader, planQuery(query, reader.snapshot, clock)));
}

/** Says what the figures lack. A fall that may be only missing reports is not given at all. */
export function withCoverage(
  result: QueryResult,
  query: Query,
  shortfall: Shortfall | undefined,
): QueryResult {
  if (!shortfall) return result;
  const { month, reported, expected, material, alike } = shortfall;
  if (query.likeForLike) {
    return { ...result, coverage: { month, reported: alike.count, expected, likeForLike: true } };
  }
  if (reported === expected) return result;
  const { previous, ...uncompared } = result;
  const falls = (result.measures[0]?.total ?? 0) < (previous?.totals[0] ?? -Infinity);
  return { ...(material && falls ? uncompared : result), coverage: { month, reported, expected } };
}
