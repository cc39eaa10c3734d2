import type { Coverage } from './coverage';
import type { EmissionNotes } from './emission-notes';
import type { DateRange, Filter, Granularity } from './query';

/** The answer to one query. Columns stand in the order that the query named them. */
export interface QueryResult {
  groupings: GroupingColumn[];
  measures: MeasureColumn[];
  /** Only combinations that have records. A missing one is a gap, never a zero. */
  rows: ResultRow[];
  /** The dates that were read, or null for all time. */
  dateRange: DateRange | null;
  /** The limit cut rows off. */
  truncated: boolean;
  /** For `compare`: each measure's total before. Absent unless the data reaches back that far. */
  previous?: { dateRange: DateRange; totals: (number | null)[] };
  /** The dates of the measures that are `earlier`. */
  earlierRange?: DateRange;
  /** When the range holds no rows: the dates that do. */
  available?: DateRange;
  /** The titles of dimensions that the query filters by and its figures lack. Those filters did nothing. */
  unfiltered?: string[];
  /** Of the first measure. Where that could explain a fall, `previous` is left out. */
  coverage?: Coverage;
  emissions?: EmissionNotes;
}

export interface GroupingColumn {
  member: string;
  title: string;
  /** Set for a grouping by date, whose categories then run without a break, empty ones included. */
  granularity?: Granularity;
  /** In display order, with Other last. */
  categories: Category[];
}

export interface Category {
  /** The label as stored, or a bucket's start (`2024-03-01T00:00:00.000`). Null for none and Other. */
  value: string | null;
  label: string;
  /** Selects the records behind this category. */
  filter: Filter;
  other?: boolean;
  /** Its place in the palette on this dashboard. The host sets it for a `colored` slot. */
  colorIndex?: number;
}

export const GOOD_DIRECTIONS = ['up', 'down', 'neutral'] as const;
export type GoodDirection = (typeof GOOD_DIRECTIONS)[number];

export interface MeasureColumn {
  title: string;
  /** A unit's symbol; `%` values are in points, so 0.5 is 0.5%. Null for counts and mixed units. */
  unit: string | null;
  goodDirection: GoodDirection;
  /** Whether the parts make up the total. False for means, medians, shares and ratios. */
  additive: boolean;
  /** Aggregated over all matching records, never added up from the rows. */
  total: number | null;
  totalReason?: NullReason;
  /** A target, a comparison figure or the part of a value that has one. It is never added to the others. */
  benchmark?: boolean;
  /** A benchmark that is another measure's figures at an earlier time. */
  earlier?: boolean;
  /** Its place in the palette, when it is one of several series somewhere on this dashboard. */
  colorIndex?: number;
  /** Set when the records hold units that cannot be added: one entry for each kind. */
  mixedUnits?: { unit: string | null; filter: Filter }[];
}

export const NULL_REASONS = [
  'mixedUnits',
  'mixedMeanings',
  'mixedComparisons',
  'zeroDivisor',
] as const;
export type NullReason = (typeof NULL_REASONS)[number];

export interface ResultRow {
  /** For each grouping, the position of this row's category. */
  at: number[];
  /** For each measure. */
  values: (number | null)[];
  /** For each measure, when any has `mixedUnits`: the unit of this row's value. */
  units?: (string | null)[];
  /** For each measure, when this row's indicator has another good direction than its column. */
  goodDirections?: GoodDirection[];
  /** For each measure, with `compare` and no grouping by date: this row's value before. */
  previous?: (number | null)[];
  /** For each measure, when a value is null although records exist. */
  reasons?: (NullReason | null)[];
}

/** Each row as its labels followed by its values. */
export function labelledRows({ groupings, rows }: QueryResult): (string | number | null)[][] {
  return rows.map(({ at, values }) => [
    ...at.map((position, column) => groupings[column]?.categories[position]?.label ?? null),
    ...values,
  ]);
}

export function hasValues({ rows }: QueryResult): boolean {
  return rows.some(({ values, reasons }) => reasons || values.some((value) => value !== null));
}
