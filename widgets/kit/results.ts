import {
  formatValue,
  unitLabel,
  type Category,
  type Mark,
  type MeasureColumn,
  type QueryResult,
  type ResultRow,
} from 'tessera-esg/registry';
import { messages } from './messages';

export function markOf(measure: number, categories: (Category | undefined)[]): Mark {
  return {
    measure,
    categories: categories
      .filter((category) => category !== undefined)
      .map(({ label, filter }) => ({ label, filter })),
  };
}

export function categoriesOf({ groupings }: QueryResult, { at }: ResultRow): Category[] {
  return at.flatMap((position, column) => groupings[column]?.categories[position] ?? []);
}

/** For reading in a sentence or a list: whole from a hundred, and shortened from a million. */
export function roundedValue(value: number | null, unit: string | null): string {
  const size = Math.abs(value ?? 0);
  const whole = size >= 100 && size < 1e6;
  return formatValue(value, unit, whole ? { decimals: 0 } : { compact: true });
}

export function titleWithUnit({ title, unit }: Pick<MeasureColumn, 'title' | 'unit'>): string {
  return unit ? messages.withUnit(title, unitLabel(unit)) : title;
}

/** Leaves out the first grouping's categories that hold nothing but zeros. Dates always stay. */
export function withoutZeros(result: QueryResult): QueryResult {
  const [first, ...others] = result.groupings;
  if (!first || first.granularity) return result;
  const kept = new Set(
    result.rows.filter(({ values }) => values.some((value) => value !== 0)).map(({ at }) => at[0]),
  );
  if (kept.size === 0) return result;
  const moved = new Map([...kept].sort((a = 0, b = 0) => a - b).map((from, to) => [from, to]));
  return {
    ...result,
    groupings: [
      { ...first, categories: first.categories.filter((_, at) => kept.has(at)) },
      ...others,
    ],
    rows: result.rows.flatMap((row) => {
      const to = moved.get(row.at[0]);
      return to === undefined ? [] : [{ ...row, at: row.at.with(0, to) }];
    }),
  };
}

/** A chart in words, for those who cannot see it. */
export function summaryOf(title: string, result: QueryResult): string {
  const subject = messages.summary(
    result.measures.map(titleWithUnit),
    result.groupings.map((grouping) => grouping.title),
  );
  const ranked = result.rows
    .flatMap((row) => (typeof row.values[0] === 'number' ? [{ row, value: row.values[0] }] : []))
    .sort((a, b) => b.value - a.value);
  const [highest, lowest] = [ranked[0], ranked.at(-1)].map((entry) => {
    if (!entry) return undefined;
    const names = categoriesOf(result, entry.row).map(({ label }) => label);
    return [...names, formatValue(entry.value, result.measures[0]?.unit ?? null)].join(', ');
  });
  const extremes = highest && lowest ? messages.extremes(highest, lowest) : '';
  return [title && `${title}:`, subject, extremes].filter(Boolean).join(' ');
}
