import { sum } from 'd3';
import {
  DATE,
  formatBucket,
  monthEnd,
  shiftMonths,
  type Category,
  type GroupingColumn,
  type MeasureColumn,
  type QueryResult,
} from 'tessera-esg/registry';

export type GroupingSketch = Partial<GroupingColumn> & { title: string };

export interface ResultSketch extends Partial<
  Omit<QueryResult, 'groupings' | 'measures' | 'rows'>
> {
  /** Without `categories`, a grouping takes them from the rows, in order of appearance. */
  groupings?: GroupingSketch[];
  /** Without `total`, a measure's total is the sum of its rows. */
  measures?: Partial<MeasureColumn>[];
  /** Each row as its labels followed by its values. */
  rows: (string | number | null)[][];
}

/** A grouping by month that runs without a break from the first of a month. */
export function months(from: string, count: number): GroupingColumn {
  const categories = Array.from({ length: count }, (_, at): Category => {
    const start = shiftMonths(from, at);
    return {
      value: `${start}T00:00:00.000`,
      label: formatBucket(start, 'month'),
      filter: { member: DATE, operator: 'inDateRange', values: [start, monthEnd(start)] },
    };
  });
  return { member: `${DATE}.month`, title: 'Month', granularity: 'month', categories };
}

/** The inverse of `labelledRows`. The labels `Other` and `(none)` mean what they do in a real result. */
export function buildResult({
  groupings = [],
  measures = [{}],
  rows,
  ...rest
}: ResultSketch): QueryResult {
  const columns = groupings.map((grouping, column): GroupingColumn => {
    const member = grouping.member ?? `esg.${grouping.title.toLowerCase()}`;
    const labels = [...new Set(rows.map((row) => String(row[column])))];
    return {
      member,
      categories: labels.map((label) => categoryOf(member, label, labels)),
      ...grouping,
    };
  });
  const positions = columns.map(
    ({ categories }) => new Map(categories.map(({ label }, at) => [label, at])),
  );
  const built = rows.map((row) => ({
    at: positions.map((byLabel, column) => byLabel.get(String(row[column])) ?? -1),
    values: row.slice(columns.length).map((value) => (typeof value === 'number' ? value : null)),
  }));
  return {
    dateRange: null,
    truncated: false,
    ...rest,
    groupings: columns,
    rows: built,
    measures: measures.map((measure, at) => {
      const values = built.flatMap((row) => row.values[at] ?? []);
      const total = values.length > 0 ? sum(values) : null;
      return {
        title: 'Amount',
        unit: null,
        goodDirection: 'neutral',
        additive: true,
        total,
        ...measure,
      };
    }),
  };
}

function categoryOf(member: string, label: string, labels: string[]): Category {
  if (label === '(none)') return { value: null, label, filter: { member, operator: 'notSet' } };
  if (label === 'Other') {
    const values = labels.filter((named) => named !== label);
    return { value: null, label, other: true, filter: { member, operator: 'notIn', values } };
  }
  return { value: label, label, filter: { member, operator: 'equals', values: [label] } };
}
