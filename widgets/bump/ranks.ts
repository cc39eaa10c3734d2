import { group, rank } from 'd3';
import type { Category, QueryResult } from 'tessera-esg/registry';
import type { BumpOptions } from './definition';

export interface Place {
  value: number;
  /** From 1. Equal values share a rank, and the ranks that they use up are skipped. */
  rank: number;
  /** How many share this rank, and which of them this is, from 0. */
  sharers: number;
  turn: number;
  /** How many were ranked in this period. */
  field: number;
}

export interface Ranking {
  /** From the first with a rank to the last. */
  periods: Category[];
  /** `at` is the position in the second grouping. A null place is a gap. */
  runners: { category: Category; at: number; places: (Place | null)[] }[];
}

export function rankingOf(result: QueryResult, first: BumpOptions['firstPlace']): Ranking {
  const [periods = [], series = []] = result.groupings.map(({ categories }) => categories);
  // A limit may have cut off some of the last period's rows, which would flatter the rest.
  const cut = result.truncated ? result.rows.at(-1)?.at[0] : undefined;
  const entries = result.rows.flatMap(({ at: [period = 0, runner = 0], values: [value] }) =>
    typeof value !== 'number' || period === cut || series[runner]?.other
      ? []
      : { period, runner, value },
  );
  const places = series.map(() => periods.map((): Place | null => null));
  const byPeriod = group(entries, ({ period }) => period);
  for (const [period, field] of byPeriod) {
    const ranks = [
      ...rank(field, ({ value }: { value: number }) => (first === 'highest' ? -value : value)),
    ];
    field.forEach(({ runner, value }, at) => {
      const own = ranks[at] ?? 0;
      const count = (among: number[]): number => among.filter((other) => other === own).length;
      const place = {
        value,
        rank: own + 1,
        sharers: count(ranks),
        turn: count(ranks.slice(0, at)),
        field: field.length,
      };
      places[runner]?.splice(period, 1, place);
    });
  }
  const from = periods.findIndex((_, at) => byPeriod.has(at));
  const until = periods.findLastIndex((_, at) => byPeriod.has(at)) + 1;
  return {
    periods: periods.slice(from, until),
    runners: series
      .map((category, at) => ({ category, at, places: places[at]?.slice(from, until) ?? [] }))
      .filter((runner) => runner.places.some(Boolean)),
  };
}

/** A row for each runner's name, from 0: ties take the skipped ranks, and absentees come last. */
export function nameRows(places: (Place | null | undefined)[]): number[] {
  let spare = places.filter(Boolean).length;
  return places.map((place) => (place ? place.rank - 1 + place.turn : spare++));
}
