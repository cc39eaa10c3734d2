import { group, median } from 'd3';
import type { Category, QueryResult } from 'tessera-esg/registry';
import { messages } from './messages';

export interface Lane {
  category?: Category;
  /** Its position in the second grouping. */
  at: number;
  /** Lowest first. */
  members: { category: Category; value: number }[];
  median?: number;
}

/** The values to draw, and a note for whatever has no dot. */
export function lanesOf(
  result: QueryResult,
  showZeros: boolean,
): { lanes: Lane[]; notes: string[] } {
  const [dots = [], split = []] = result.groupings.map(({ categories }) => categories);
  const named = result.rows.filter(({ at }) => !dots[at[0] ?? 0]?.other);
  const valued = named.flatMap(({ at: [dot = 0, lane = 0], values: [value] }) => {
    const category = dots[dot];
    return category && typeof value === 'number' ? { category, value, lane } : [];
  });
  const shown = valued.filter(({ value }) => showZeros || value !== 0);
  const lanes = [...group(shown, ({ lane }) => lane)]
    .sort(([a], [b]) => a - b)
    .map(([at, members]) => ({
      at,
      category: split[at],
      members: members.sort((a, b) => a.value - b.value),
      // A limit keeps the largest rows, and their median is not the median.
      median: result.truncated ? undefined : median(members, ({ value }) => value),
    }));
  const notes = [
    result.truncated && messages.truncated,
    named.length < result.rows.length && messages.other,
    valued.length < named.length && messages.blanks(named.length - valued.length),
    shown.length < valued.length && messages.zeros(valued.length - shown.length),
  ];
  return { lanes, notes: notes.filter((note) => note !== false) };
}
