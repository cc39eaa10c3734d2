/** Cube's query format, with measures that carry their own scope and top-N groupings. */
export interface Query {
  measures?: Measure[];
  /** In order. A date grouping reads `esg.date.month`, or `esg.date.auto` to suit the range. */
  dimensions?: Grouping[];
  timeDimensions?: TimeDimension[];
  segments?: string[];
  filters?: Filter[];
  /** Members, or a measure's position such as `0`, each with a direction. */
  order?: [string | number, SortDirection][];
  limit?: number;
  offset?: number;
  /** Resolves relative ranges only. It never moves a record between buckets. */
  timezone?: string;
  /** Quarters and years follow the organisation's fiscal year. */
  fiscal?: boolean;
  /** Also answers for an earlier range. Both are cut at today, or where the records stop. */
  compare?: Comparison | DateRange;
  /** Keeps to the locations that have reported for the last month, and in a compared range. */
  likeForLike?: boolean;
}

export type SortDirection = 'asc' | 'desc';

export const COMPARISONS = ['previousYear', 'previousPeriod'] as const;
export type Comparison = (typeof COMPARISONS)[number];

export type Measure = string | ScopedMeasure | RatioMeasure;

export interface ScopedMeasure {
  member: string;
  /** An indicator's id, or a standard code. `energy` also covers `energy.electricity`. */
  indicator?: number | string;
  filters?: Filter[];
  title?: string;
  /** Its figures in the range that `compare` names, each beside the one that it answers to. */
  earlier?: boolean;
}

export interface RatioMeasure {
  numerator: string | ScopedMeasure;
  denominator: string | ScopedMeasure;
  title?: string;
  /** So much for each, and never a percentage, even of like units. */
  rate?: boolean;
  earlier?: boolean;
}

export type Grouping = string | TopGrouping;

/** The `top` largest values by the first measure. The rest become Other, unless `other` is false. */
export interface TopGrouping {
  member: string;
  top: number;
  other?: boolean;
  /** Keeps the smallest instead. */
  smallest?: boolean;
}

export const GRANULARITIES = [
  'second',
  'minute',
  'hour',
  'day',
  'week',
  'month',
  'quarter',
  'year',
] as const;
export type Granularity = (typeof GRANULARITIES)[number];

/** Two ISO dates, both included. */
export type DateRange = [from: string, to: string];

export interface TimeDimension {
  dimension: string;
  granularity?: Granularity | 'auto';
  /** Two dates, or words such as `ytd` and `last quarter`. */
  dateRange?: string | DateRange;
}

export const FILTER_OPERATORS = [
  'equals',
  'notEquals',
  'in',
  'notIn',
  'contains',
  'notContains',
  'startsWith',
  'notStartsWith',
  'endsWith',
  'notEndsWith',
  'gt',
  'gte',
  'lt',
  'lte',
  'set',
  'notSet',
  'inDateRange',
  'notInDateRange',
  'onTheDate',
  'beforeDate',
  'beforeOrOnDate',
  'afterDate',
  'afterOrOnDate',
  'measureFilter',
] as const;
export type FilterOperator = (typeof FILTER_OPERATORS)[number];

export interface MemberFilter {
  member: string;
  operator: FilterOperator;
  values?: (string | null)[];
}

export type Filter = MemberFilter | { and: Filter[] } | { or: Filter[] };

/** The date of a record, and the grouping by it that follows the date range. */
export const DATE = 'esg.date';
export const OVER_TIME = `${DATE}.auto`;

/** In a filter, the query's first measure, whatever that is. */
export const FIGURE = 'measures.first';

export function memberOf(grouping: Grouping): string {
  return typeof grouping === 'string' ? grouping : grouping.member;
}

export function isTimeGrouping(grouping: Grouping): boolean {
  return memberOf(grouping).split('.')[1] === 'date';
}

/** Every grouping in result order: bucketed time dimensions, then `dimensions`. */
export function groupingsOf(query: Query): Grouping[] {
  const bucketed = (query.timeDimensions ?? []).flatMap(({ dimension, granularity }) =>
    granularity ? [`${dimension}.${granularity}`] : [],
  );
  return [...bucketed, ...(query.dimensions ?? [])];
}

/** The same query, grouped by exactly these. Its date range stays. */
export function withGroupings(query: Query, dimensions: Grouping[]): Query {
  const { timeDimensions = [], ...rest } = query;
  const ranges = timeDimensions.flatMap(({ dimension, dateRange }) =>
    dateRange ? [{ dimension, dateRange }] : [],
  );
  const dropped = groupingsOf(query)
    .map(memberOf)
    .filter((member) => !dimensions.some((kept) => memberOf(kept) === member));
  const order = query.order?.filter(([key]) => typeof key === 'number' || !dropped.includes(key));
  return {
    ...rest,
    dimensions,
    ...(ranges.length > 0 && { timeDimensions: ranges }),
    ...(order && { order: order.length > 0 ? order : undefined }),
  };
}

/** The same query for these dates, or with none of its own. Its groupings stay. */
export function withDates(query: Query, dateRange: TimeDimension['dateRange']): Query {
  const { timeDimensions = [], ...rest } = query;
  const all = [
    ...timeDimensions.flatMap(({ dimension, granularity }) =>
      granularity ? [{ dimension, granularity }] : [],
    ),
    ...(dateRange ? [{ dimension: DATE, dateRange }] : []),
  ];
  return all.length > 0 ? { ...rest, timeDimensions: all } : rest;
}

export function withFilters(query: Query, filters: Filter[]): Query {
  return filters.length > 0 ? { ...query, filters: [...(query.filters ?? []), ...filters] } : query;
}

/** For a total or a margin, which a filter on the figures of single rows says nothing about. */
export function withoutFigureFilters(query: Query): Query {
  const kept = query.filters?.filter((filter) => !('member' in filter && filter.member === FIGURE));
  return kept?.length === query.filters?.length ? query : { ...query, filters: kept };
}

const COUNTERPARTS: Record<string, Partial<Record<'target' | 'refData', string>>> = {
  'esg.data': { target: 'esg.target', refData: 'esg.refData' },
  'emissions.co2e': { target: 'emissions.target' },
};

/** The target or the comparison figure of the same records, if this measure can have one. */
export function counterpartOf(
  measure: Measure,
  kind: 'target' | 'refData',
): ScopedMeasure | undefined {
  const scoped = typeof measure === 'string' ? { member: measure } : measure;
  if (!('member' in scoped)) return undefined;
  const { title, ...scope }: ScopedMeasure = scoped;
  const member = COUNTERPARTS[scope.member]?.[kind];
  return member ? { ...scope, member } : undefined;
}
