import { sum } from 'd3';
import type { Category, QueryResult } from 'tessera-esg/registry';
import { categoryColors, type Paint } from '../colors';
import { messages } from '../messages';

export interface Share {
  label: string;
  color: string;
  /** Null for a category with no data. */
  value: number | null;
  /** Of the true total, from 0 to 1. */
  fraction: number;
  /** Absent for the part of the total that the query left out. */
  category?: Category;
}

export type Shares =
  { problem: 'negative' | 'notParts' | 'zero' | 'empty' } | { total: number; shares: Share[] };

/** Each category's share of the measure's own total, or why there are no honest shares. */
export function sharesOf({ groupings, measures, rows }: QueryResult, paint: Paint): Shares {
  const categories = groupings[0]?.categories ?? [];
  const values = new Map(rows.map(({ at, values }) => [at[0], values[0] ?? null]));
  const present = [...values.values()].filter((value) => value !== null);
  if (present.length === 0) return { problem: 'empty' };
  if (present.some((value) => value < 0)) return { problem: 'negative' };
  const total = measures[0]?.total ?? null;
  if (!measures[0]?.additive || total === null) return { problem: 'notParts' };
  const rest = total - sum(present);
  const rounding = Math.abs(total) * 1e-9;
  if (rest < -rounding) return { problem: 'negative' };
  if (total === 0) return { problem: 'zero' };

  const colors = categoryColors(categories, paint);
  const shares = categories.map((category, at): Share => {
    const value = values.get(at) ?? null;
    const color = colors[at] ?? paint.theme.neutral;
    return { label: category.label, color, value, fraction: (value ?? 0) / total, category };
  });
  if (rest > rounding) {
    const color = paint.theme.gridLine;
    shares.push({ label: messages.notShown, color, value: rest, fraction: rest / total });
  }
  return { total, shares };
}
