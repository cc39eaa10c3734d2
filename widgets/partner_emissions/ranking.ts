import { group, mean, sum } from 'd3';
import type { Category, QueryResult, WidgetData } from 'tessera-esg/registry';
import { categoriesOf } from '../kit/results';
import { fitLine } from '../kit/trend-line';

export type Course = 'rising' | 'falling' | 'steady';

export type Basis = 'bySupplier' | 'fromSpend' | 'mixed';

export interface Partner {
  category: Category;
  value: number;
  /** In points. Null where the figures are not parts of a whole. */
  share: number | null;
  /** One for each period. Null is a gap. */
  history: (number | null)[];
  course?: Course;
  /** Undefined where the figure is neither reported by the supplier nor estimated from spend. */
  basis?: Basis;
}

export interface Ranking {
  partners: Partner[];
  /** Those past the last one shown. */
  rest?: { count: number; value: number | null; share: number | null };
  reported: number;
  /** Undefined when it cannot be told. */
  missing?: string[];
  /** Where `reported` and `missing` are of requests for data: the filters that those do not follow. */
  requests?: { unfiltered: string[] };
}

/** A fitted change under this share of the average counts as steady. */
const STEADY = 0.05;

/** From the line that fits the reported periods, so that a missed report is not taken for a fall. */
export function courseOf(history: (number | null)[]): Course | undefined {
  const fit = fitLine(history);
  if (!fit) return undefined;
  const change = fit[1][1] - fit[0][1];
  if (Math.abs(change) <= STEADY * Math.abs(mean(history) ?? 0)) return 'steady';
  return change > 0 ? 'rising' : 'falling';
}

function historiesOf(trend: QueryResult | undefined): (name: string | null) => (number | null)[] {
  const [names, periods] = trend?.groupings ?? [];
  const rows = group(trend?.rows ?? [], ({ at }) => names?.categories[at[0] ?? -1]?.value);
  return (name) => {
    const values = new Map(rows.get(name)?.map(({ at, values }) => [at[1], values[0]]));
    return periods?.categories.map((_, at) => values.get(at) ?? null) ?? [];
  };
}

function basesOf(
  result: QueryResult | undefined,
): (name: string | null, total: number) => Basis | undefined {
  const parts = new Map(
    result?.rows.map((row) => [categoriesOf(result, row)[0]?.value, row.values]),
  );
  return (name, total) => {
    const [reported = null, estimated = null] = parts.get(name) ?? [];
    const isAll = (part: number | null): boolean =>
      part !== null && Math.abs(part - total) <= 1e-9 * Math.abs(total);
    if (isAll(reported)) return 'bySupplier';
    if (reported !== null) return 'mixed';
    return estimated === null ? undefined : 'fromSpend';
  };
}

const inOrder = (names: string[]): string[] =>
  names.sort(new Intl.Collator('en', { numeric: true }).compare);

/** Who has answered every request for these dates, and who has not. Undefined where nobody was asked. */
function answersIn(requested: QueryResult | undefined): Omit<Ranking, 'partners'> | undefined {
  if (!requested?.rows.length || requested.truncated) return undefined;
  const owing = requested.rows.filter(({ values }) => values[0]);
  return {
    reported: requested.rows.length - owing.length,
    missing: inOrder(owing.flatMap((row) => categoriesOf(requested, row)[0]?.label ?? [])),
    requests: { unfiltered: requested.unfiltered ?? [] },
  };
}

export function rank({ main, trend, known, basis, requested }: WidgetData, count: number): Ranking {
  const [column] = main.measures;
  const all = main.rows
    .flatMap((row) => {
      const [[category], [value]] = [categoriesOf(main, row), row.values];
      return category && typeof value === 'number' ? [{ category, value }] : [];
    })
    .sort((a, b) => b.value - a.value);
  const whole = column?.additive && all.every(({ value }) => value >= 0) ? column.total : null;
  const shareOf = (value: number): number | null => (whole ? (100 * value) / whole : null);
  const historyOf = historiesOf(trend);
  const basisOf = basesOf(basis);
  const shown = all.slice(0, count);
  const left =
    column?.additive && column.total !== null
      ? column.total - sum(shown, ({ value }) => value)
      : null;
  const reported = new Set(all.map(({ category }) => category.value));
  const everyone = main.truncated || known?.truncated ? undefined : known?.groupings[0]?.categories;
  return {
    partners: shown.map(({ category, value }) => {
      const history = historyOf(category.value);
      return {
        category,
        value,
        share: shareOf(value),
        history,
        course: courseOf(history),
        basis: basisOf(category.value, value),
      };
    }),
    ...(all.length > count && {
      rest: { count: all.length - count, value: left, share: left === null ? null : shareOf(left) },
    }),
    reported: all.length,
    missing:
      everyone &&
      inOrder(
        everyone
          .filter(({ value }) => value !== null && !reported.has(value))
          .map(({ label }) => label),
      ),
    ...answersIn(requested),
  };
}
