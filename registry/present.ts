import type { QueryResult } from './result';
import { findUnit, unitOf } from './units';
import type { Options, WidgetData } from './widget';

/** The figures as the options `unit` and `unitType` ask for them. */
export function presented(data: WidgetData, { unit, unitType }: Options): WidgetData {
  if (unitType === 'PERCENT') {
    const main = asShares(data.main);
    if (main) return { ...data, main };
  }
  if (typeof unit !== 'string' || unit === '') return data;
  const converted = Object.entries(data).map(([name, result]) => [
    name,
    result && inUnit(result, unit),
  ]);
  return Object.fromEntries(converted);
}

/** A measure of another kind keeps its own unit: relabelling it would make its figures wrong. */
function inUnit(result: QueryResult, written: string): QueryResult {
  const wanted = findUnit(written) ?? unitOf(written);
  const allPlain = result.measures.every(({ unit, mixedUnits }) => unit === null && !mixedUnits);
  const factors = result.measures.map(({ unit }) => {
    if (unit === null) return allPlain ? 1 : undefined;
    const own = unitOf(unit);
    return own.kind === wanted.kind ? Number(own.size) / Number(wanted.size) : undefined;
  });
  // Fifteen digits drop the binary noise of the product.
  const scaled = (value: number | null, at: number): number | null =>
    value === null ? null : Number((value * (factors[at] ?? 1)).toPrecision(15));
  const { previous } = result;
  return {
    ...result,
    measures: result.measures.map((column, at) =>
      factors[at] ? { ...column, unit: wanted.symbol, total: scaled(column.total, at) } : column,
    ),
    rows: result.rows.map((row) => ({
      ...row,
      values: row.values.map(scaled),
      ...(row.previous && { previous: row.previous.map(scaled) }),
    })),
    ...(previous && { previous: { ...previous, totals: previous.totals.map(scaled) } }),
  };
}

/** Undefined unless every measure is a whole with no negative part. */
function asShares(result: QueryResult): QueryResult | undefined {
  const { groupings, measures, rows } = result;
  const split = groupings.length > 1;
  const wholes = measures.map(({ additive, total }, measure) => {
    const groups = new Map<number | undefined, number>();
    let shown = 0;
    for (const { at, values } of rows) {
      const value = values[measure] ?? 0;
      if (value < 0) return undefined;
      groups.set(at[0], (groups.get(at[0]) ?? 0) + value);
      shown += value;
    }
    if (!additive || !total) return undefined;
    // A group's total is known only when none of its parts was left out.
    if (split && (result.truncated || shown < total * (1 - 1e-9))) return undefined;
    return (group?: number) => (split ? groups.get(group) : total);
  });
  if (wholes.includes(undefined)) return undefined;
  return {
    ...result,
    measures: measures.map((column) => ({
      ...column,
      unit: '%',
      total: 100,
      additive: split || measures.length === 1,
    })),
    rows: rows.map(({ previous, ...row }) => ({
      ...row,
      values: row.values.map((value, measure) => {
        const whole = wholes[measure]?.(row.at[0]);
        return value === null || !whole ? null : (value / whole) * 100;
      }),
    })),
  };
}
