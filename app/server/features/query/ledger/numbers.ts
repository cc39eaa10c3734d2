import { text } from '../sql';

export type Cell = string | number | boolean | null;

/** A table from rows of numbers. One text for each column parses far faster than a VALUES list. */
export function tableOf<Row>(
  rows: Row[],
  columns: Record<string, [type: string, cell: (row: Row, at: number) => Cell]>,
): string {
  const selected = Object.entries(columns).map(([name, [type, cell]]) => {
    const cells = text(rows.map((row, at) => cell(row, at) ?? '').join());
    return `CAST(nullif(unnest(string_split(${cells}, ',')), '') AS ${type}) AS ${name}`;
  });
  return `(SELECT ${selected.join(', ')})`;
}

export const dateOf = (day: string): string => `(DATE '1970-01-01' + ${day})`;
export const numberOf = (date: string): string => `CAST(${date} - DATE '1970-01-01' AS INTEGER)`;

/** Fifteen digits drop what binary fractions add to a figure such as 0.177 × 1000. */
export const decimalOf = (value: number): string => value.toPrecision(15);

/** Exact while the product fits the `places` that the two have together. */
export function times(a: string, b: string, places: number, type: string): string {
  const rough = `CAST(${a} AS DOUBLE) * CAST(${b} AS DOUBLE)`;
  return `CASE WHEN abs(${rough}) < 1e${37 - places} THEN CAST(${a} * ${b} AS ${type})
    ELSE TRY_CAST(${rough} AS ${type}) END`;
}
