import {
  array,
  boolean,
  lazy,
  number,
  object,
  string,
  tuple,
  type ISchema,
  type ObjectSchema,
} from 'yup';
import {
  COMPARISONS,
  FILTER_OPERATORS,
  GRANULARITIES,
  type Filter,
  type MemberFilter,
  type Query,
} from './query';

export const MAX_QUERY_ROWS = 50_000;
/** The largest `top` of a grouping. */
export const MOST_KEPT = 1000;
const UNKNOWN_KEY = '${path} has a key that queries do not take: ${properties}';

const member = string().required().max(200);
const title = string().max(200);
const has = (value: unknown, key: string): boolean =>
  typeof value === 'object' && value !== null && key in value;

export const memberFilterSchema: ObjectSchema<MemberFilter> = object({
  member,
  operator: string().oneOf(FILTER_OPERATORS).required(),
  values: array(string().nullable().defined()).max(10_000),
}).exact(UNKNOWN_KEY);

export const filterSchema: ISchema<Filter> = lazy((value) => {
  const group = array(filterSchema).required().max(200);
  if (has(value, 'and')) return object({ and: group }).exact(UNKNOWN_KEY);
  if (has(value, 'or')) return object({ or: group }).exact(UNKNOWN_KEY);
  return memberFilterSchema.required();
});

const scopedMeasure = object({
  member,
  indicator: lazy((value) => (typeof value === 'string' ? string() : number().integer().min(1))),
  filters: array(filterSchema).max(200),
  title,
  earlier: boolean(),
})
  .exact(UNKNOWN_KEY)
  .required();

const ratioSide = lazy((value) => (typeof value === 'string' ? member : scopedMeasure));
const ratio = object({
  numerator: ratioSide,
  denominator: ratioSide,
  title,
  rate: boolean(),
  earlier: boolean(),
}).exact(UNKNOWN_KEY);

export const measureSchema = lazy((value) => {
  if (typeof value === 'string') return member;
  return has(value, 'numerator') ? ratio : scopedMeasure;
});

const topGrouping = object({
  member,
  top: number().integer().min(1).max(MOST_KEPT).required(),
  other: boolean(),
  smallest: boolean(),
})
  .exact(UNKNOWN_KEY)
  .required();

export const dateRangeSchema = tuple([string().required(), string().required()]);

/** Two dates, or the name of a range. */
export const rangeChoiceSchema = lazy((value) =>
  Array.isArray(value) ? dateRangeSchema : string().max(100),
);

const timeDimension = object({
  dimension: member,
  granularity: string().oneOf([...GRANULARITIES, 'auto'] as const),
  dateRange: rangeChoiceSchema,
}).exact(UNKNOWN_KEY);

const sortKey = lazy((value) =>
  typeof value === 'number' ? number().integer().min(0).required() : member,
);
const sortDirection = string()
  .oneOf(['asc', 'desc'] as const)
  .required();

export const querySchema: ObjectSchema<Query> = object({
  measures: array(measureSchema).max(32),
  dimensions: array(lazy((value) => (typeof value === 'string' ? member : topGrouping))).max(32),
  timeDimensions: array(timeDimension.required()).max(4),
  segments: array(member).max(8),
  filters: array(filterSchema).max(200),
  order: array(tuple([sortKey, sortDirection]).required()).max(24),
  limit: number().integer().min(0).max(MAX_QUERY_ROWS),
  offset: number().integer().min(0),
  timezone: string().max(100),
  fiscal: boolean(),
  likeForLike: boolean(),
  compare: lazy((value) => (Array.isArray(value) ? dateRangeSchema : string().oneOf(COMPARISONS))),
})
  .exact(UNKNOWN_KEY)
  .strict();
