import {
  withGroupings,
  withoutFigureFilters,
  type Measure,
  type Query,
  type QueryResult,
  type ScopedMeasure,
} from 'tessera-esg/registry';
import { isRatio } from '../../../contract/calculations';
import type { Book, Site } from '../../../contract/carbon-book';
import type { Indicator } from '../../../contract/catalogue';
import type { Actor } from '../../platform/actor';
import type { Services } from '../../platform/services';
import { calendarOf } from '../accounts';
import { loadBook } from '../carbon-book';
import { loadIndicators, loadPlaces } from '../catalogue';
import { runQuery } from '../query';

export interface Asker {
  services: Services;
  actor: Actor;
  signal?: AbortSignal;
}

/** What the figures of one report share. */
export interface Desk {
  ask(query: Query): Promise<QueryResult>;
  today: string;
  book: Book;
  /** By name, as results label them. */
  indicators: Map<string, Indicator>;
  sites: Map<string, Site>;
}

export async function openDesk({ services, actor, signal }: Asker): Promise<Desk> {
  const { book } = await loadBook(actor);
  const names = new Map((await loadPlaces(actor)).map(({ id, name }) => [id, name]));
  // The query cache holds only finished answers, and several figures ask the same at once.
  const asked = new Map<string, Promise<QueryResult>>();
  return {
    book,
    sites: new Map(book.sites.map((one) => [names.get(one.location) ?? '', one])),
    today: calendarOf(services, actor).today,
    indicators: new Map((await loadIndicators(actor)).map((one) => [one.name, one])),
    ask(query) {
      const key = JSON.stringify(query);
      const result = asked.get(key) ?? runQuery(services, actor, query, signal);
      asked.set(key, result);
      return result;
    },
  };
}

/** A query's one measure, or the two sides of its ratio. */
export function sidesOf({ measures: [measure] = [] }: Query): ScopedMeasure[] {
  if (!measure) return [];
  const sides = isRatio(measure) ? [measure.numerator, measure.denominator] : [measure];
  return sides.map((side) => (typeof side === 'string' ? { member: side } : side));
}

/** Other measures and groupings over the same dates and records. */
export function reshaped(query: Query, measures: Measure[], dimensions: string[] = []): Query {
  const { order, ...rest } = withGroupings(withoutFigureFilters(query), dimensions);
  return { ...rest, measures };
}

/** Each row's categories by value, which is null for none. */
export function keyedRows({ groupings, rows }: QueryResult): (QueryResult['rows'][number] & {
  keys: (string | null)[];
})[] {
  return rows.map((row) => ({
    ...row,
    keys: row.at.map((at, by) => groupings[by]?.categories[at]?.value ?? null),
  }));
}

export const isEmissions = ({ member }: ScopedMeasure): boolean =>
  member.startsWith('emissions.co2e');

/** What the factors of a measure of emissions multiply. */
export function activityOf(emissions: ScopedMeasure): ScopedMeasure {
  return { ...emissions, member: emissions.member.replace('co2e', 'activity') };
}
