import { greatest, groups } from 'd3';
import { unitOf, type Category, type QueryResult } from 'tessera-esg/registry';
import { categoriesOf } from '../kit/results';
import type { EpcOptions } from './definition';

type Scale = EpcOptions['scale'];

export const LETTERS = ['A', 'B', 'C', 'D', 'E', 'F', 'G'] as const;

/** The worst whole rating in each band from A to F, in England and Wales. */
export const LIMITS: Record<Scale, number[]> = {
  commercial: [25, 50, 75, 100, 125, 150],
  homes: [92, 81, 69, 55, 39, 21],
};

export interface Standing {
  /** From 0 for A to 6 for G. */
  band: number;
  /** Absent when only the letter is known. */
  rating?: number;
  /** The points to the next band up. */
  distance?: number;
}

export interface Building extends Standing {
  name: string;
  date?: string;
  expired: boolean;
  categories: Category[];
}

/** Certificates give whole numbers, so that is what the bands are stated in. */
export function standingOf(value: number, scale: Scale): Standing {
  const rating = Math.round(value);
  const limits = LIMITS[scale];
  const band = limits.filter((limit) =>
    scale === 'homes' ? rating < limit : rating > limit,
  ).length;
  const next = limits[band - 1];
  return { band, rating, distance: next === undefined ? undefined : Math.abs(rating - next) };
}

/** A listed unit, such as kWh or %, is never that of a rating. */
export function areRatings({ measures: [column] }: QueryResult): boolean {
  return unitOf(column?.unit ?? '').kind.startsWith('other');
}

function lettered(text: string): Standing | undefined {
  const band = LETTERS.findIndex(
    (letter) => letter === text.trim().toUpperCase().replace(/\+$/, ''),
  );
  return band < 0 ? undefined : { band };
}

/** Each building at its latest rating, the worst first, and the count of those with none to read. */
export function buildingsOf(
  result: QueryResult,
  scale: Scale,
  /** The buildings that were rated in the last ten years. */
  valid?: QueryResult,
): { rated: Building[]; unread: number } {
  const time = result.groupings.findIndex(({ granularity }) => granularity);
  const letters = result.groupings.findIndex(({ granularity }, at) => at > 0 && !granularity);
  const current = valid && new Set(valid.groupings[0]?.categories.map(({ label }) => label));
  const valued = result.rows.filter(({ values }) => typeof values[0] === 'number');
  const all = groups(valued, ({ at }) => at[0]).map(([, own]): Building | undefined => {
    const row = greatest(own, ({ at }) => at[time] ?? 0);
    if (!row) return undefined;
    const categories = categoriesOf(result, row);
    const standing =
      letters > 0
        ? lettered(categories[letters]?.label ?? '')
        : standingOf(row.values[0] ?? 0, scale);
    const name = categories[0]?.label ?? '';
    const expired = current?.has(name) === false;
    return standing && { ...standing, name, expired, date: categories[time]?.label, categories };
  });
  const rated = all
    .filter((building) => building !== undefined)
    .sort((a, b) => b.band - a.band || (b.distance ?? 0) - (a.distance ?? 0));
  return { rated, unread: all.length - rated.length };
}
