import { groups } from 'd3';
import type { QueryResult, ResultRow } from 'tessera-esg/registry';

/** Past this many rows, only dates with no data at all get a row of dashes. */
const MOST_FILLED = 5000;

function byPosition(a: ResultRow, b: ResultRow): number {
  return a.at.map((position, column) => position - (b.at[column] ?? 0)).find(Boolean) ?? 0;
}

/** The result's rows, with an empty one wherever a date has no data. */
export function rowsWithGaps({ groupings, measures, rows, truncated }: QueryResult): ResultRow[] {
  const time = groupings.findIndex(({ granularity }) => granularity);
  const dates = groupings[time]?.categories;
  // What a limit cut off is unknown, not missing.
  if (!dates || truncated) return rows;
  const series = groups(rows, ({ at }) => at.with(time, 0).join()).map(([, own]) => own);
  const filled = series.length * dates.length <= MOST_FILLED ? series : [rows];
  const gaps = filled.flatMap((own) => {
    const present = new Set(own.map(({ at }) => at[time]));
    const others = own[0]?.at.map((position) => (filled === series ? position : -1)) ?? [];
    return [...dates.keys()]
      .filter((date) => !present.has(date))
      .map((date) => ({ at: others.with(time, date), values: measures.map(() => null) }));
  });
  // Rows that someone sorted, by a figure or latest first, keep that order.
  const inOrder = series.every((own) =>
    own.every((row, at) => byPosition(own[at - 1] ?? row, row) <= 0),
  );
  return inOrder ? [...rows, ...gaps].sort(byPosition) : [...rows, ...gaps];
}
