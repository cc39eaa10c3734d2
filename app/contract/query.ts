import {
  dateRangeSchema,
  filterSchema,
  GOOD_DIRECTIONS,
  GRANULARITIES,
  isIsoDate,
  measureSchema,
  NULL_REASONS,
  querySchema,
  type Query,
  type QueryResult,
} from 'tessera-esg/registry';
import {
  array,
  boolean,
  mixed,
  number,
  object,
  string,
  type InferType,
  type ObjectSchema,
} from 'yup';
import { AGGREGATIONS } from './catalogue';
import { endpoint, idOf, nothing } from './endpoint';
import { total } from './lists';
import { READS_FIGURES } from './permissions';

export const MOST_QUERIES = 200;
/** The code of the refusal for a grouping that the organisation does not have, or not yet. */
export const NO_DIMENSION = 'query/no-dimension';

export const queryMessages = {
  none: '(none)',
  other: 'Other',
  earlier: 'Earlier',
  employee: 'employee',
  tooSlow: (seconds: number): string =>
    `The query was stopped after ${seconds} seconds. Narrow its dates, or group it by less.`,
  empty: 'A query needs a measure or something to group by.',
  noMeasure: (member: string): string => `There is no measure called "${member}".`,
  noDimension: (member: string): string =>
    `There is nothing called "${member}" to group or filter by.`,
  mixedCubes: (one: string, other: string): string =>
    `"${one}" and "${other}" are of different cubes, so they need a chart or a query each.`,
  cannotGroup: (title: string): string => `These figures cannot be grouped by ${title}.`,
  cannotFilter: (title: string): string => `These figures cannot be filtered by ${title}.`,
  unfiltered: (titles: string[]): string => `Not filtered by ${titles.join(', ')}`,
  notYours: (cube?: string): string =>
    `You do not have permission to read ${cube ? `the figures of ${cube}` : 'the records'}.`,
  notListed: 'These figures are shown only in groups, never row by row.',
  noSegment: (member: string): string => `There is no segment called "${member}".`,
  noIndicator: (indicator: number | string): string =>
    `There is no indicator with the id or standard code "${indicator}".`,
  noDataSet: 'Data set not found',
  nestedRatio: (name: string): string =>
    `"${name}" is a ratio, so it cannot be one side of another.`,
  notADate: (member: string): string => `"${member}" is not a date.`,
  topOfDates: 'Dates cannot be cut to the largest few. Sort and limit the rows instead.',
  badTimeZone: (name: string): string => `"${name}" is not a time zone.`,
  badDate: (text: string): string => `"${text}" is not a date or a range of dates.`,
  backwards: (from: string, to: string): string =>
    `The range ${from} to ${to} ends before it starts.`,
  badOperator: (member: string, operator: string): string =>
    `"${member}" cannot be filtered with ${operator}.`,
  needsValues: (member: string, operator: string): string =>
    `The ${operator} filter on "${member}" needs a value.`,
  needsNumber: (member: string, value: string): string =>
    `The filter on "${member}" needs a number, not "${value}".`,
  mixedGroup: 'One group of filters cannot hold both measures and dimensions.',
  badOrder: (key: number | string): string => `The query has no "${key}" to sort by.`,
  tooManyBuckets: (count: number, granularity: string): string =>
    `That would be ${count.toLocaleString('en')} ${granularity}s. Choose a shorter range or a longer interval.`,
  tooManyGroups: (most: number): string =>
    `That would be more than ${most.toLocaleString('en')} groups. Add a filter, or group by less.`,
};

const figure = number().nullable().defined();
const text = string().defined();
const textOrNull = string().nullable().defined();

const queryResult: ObjectSchema<QueryResult> = object({
  groupings: array(
    object({
      member: text,
      title: text,
      granularity: string().oneOf(GRANULARITIES),
      categories: array(
        object({ value: textOrNull, label: text, filter: filterSchema, other: boolean() }),
      ).required(),
    }),
  ).required(),
  measures: array(
    object({
      title: text,
      unit: textOrNull,
      goodDirection: string().oneOf(GOOD_DIRECTIONS).required(),
      additive: boolean().required(),
      total: figure,
      benchmark: boolean(),
      earlier: boolean(),
      totalReason: string().oneOf(NULL_REASONS),
      mixedUnits: array(object({ unit: textOrNull, filter: filterSchema })),
    }),
  ).required(),
  rows: array(
    object({
      at: array(number().required()).required(),
      values: array(figure).required(),
      units: array(textOrNull),
      goodDirections: array(string().oneOf(GOOD_DIRECTIONS).required()),
      previous: array(figure),
      reasons: array(string().oneOf(NULL_REASONS).nullable().defined()),
    }),
  ).required(),
  dateRange: dateRangeSchema.nullable().defined(),
  truncated: boolean().required(),
  previous: object({ dateRange: dateRangeSchema.required(), totals: array(figure).required() })
    .optional()
    .default(undefined),
  earlierRange: dateRangeSchema,
  available: dateRangeSchema,
  unfiltered: array(text),
  coverage: object({
    month: text,
    reported: number().required(),
    expected: number().required(),
    likeForLike: boolean(),
  })
    .optional()
    .default(undefined),
  emissions: object({
    uncalculated: array(text),
    uneven: array(text),
    estimatedPercent: number(),
    standIns: array(object({ year: number().required(), set: text, setYear: number().required() })),
    fallback: boolean(),
    factorsBy: string().oneOf(['activityDate', 'reportingYear'] as const),
  })
    .optional()
    .default(undefined),
});

/** Something to show: an indicator, the emissions, the number of records. */
const measureField = object({
  title: text,
  measure: measureSchema,
  unit: textOrNull,
  aggregation: string().oneOf(AGGREGATIONS).required(),
  /** The indicator's standard code, if it has one. */
  code: textOrNull,
  /** The heading that it is listed under, such as Energy. */
  group: text,
  records: number().required(),
  /** Some of its records have a target. */
  targeted: boolean(),
  dateRange: dateRangeSchema.required(),
  /** The finest grouping by date that its records support. */
  grain: string().oneOf(GRANULARITIES).required(),
  /** The groupings that its records have values for, with how many distinct ones. */
  groupings: array(object({ member: text, values: number().required() })).required(),
});
export type MeasureField = InferType<typeof measureField>;

/** Something to group or filter by, apart from the date. */
const groupingField = object({ member: text, title: text, values: number().required() });
export type GroupingField = InferType<typeof groupingField>;

const fields = object({
  /** The most telling first. */
  measures: array(measureField).required(),
  groupings: array(groupingField).required(),
  dateRange: dateRangeSchema.nullable().defined(),
});
export type Fields = InferType<typeof fields>;

const sourceRow = object({
  /** 0 for a fact, which has no file or row either. */
  dataSetId: number().required(),
  fileName: text,
  uploadedBy: text,
  sheet: textOrNull,
  row: number().required(),
  date: text,
  endDate: textOrNull,
  time: textOrNull,
  indicator: text,
  aggregation: string().oneOf(AGGREGATIONS).required(),
  /** As in the file. Behind a figure of emissions or energy, the part of that which counts. */
  value: number().required(),
  unit: textOrNull,
  factor: figure,
  factorUnit: textOrNull,
  /** In tonnes. */
  co2e: figure,
  /** Behind a figure of energy. */
  kwh: number(),
  /** For an amount whose period reaches beyond the query's dates: the part of it within them. */
  share: number(),
  /** Behind a report's figure: how much of the value counts, as 0 for a level that is not the last. */
  weight: number(),
  /** For each of the page's `labels`. */
  labels: array(textOrNull).required(),
});
export type SourceRow = InferType<typeof sourceRow>;

export const sourceRowPage = object({
  /** The titles of the label columns that these records use. */
  labels: array(text).required(),
  items: array(sourceRow).required(),
  total,
});
export type SourceRowPage = InferType<typeof sourceRowPage>;

export const isoDate = string().test(
  'date',
  '${path} must be a date such as 2024-03-31.',
  (date) => date === undefined || isIsoDate(date),
);

const EXAMPLE: Query = { measures: ['esg.data'], dimensions: ['esg.kpi', 'esg.location'] };

export const answers = array(
  object({ result: queryResult.optional().default(undefined), error: string() }),
).required();
export type Answers = InferType<typeof answers>;

export const queryApi = {
  run: endpoint({
    method: 'POST',
    path: '/api/query',
    summary: 'Answer several queries at once, each with its result or its own error.',
    access: READS_FIGURES,
    // Each query is checked by itself, so that a bad one does not fail its neighbours.
    request: object({
      body: object({ queries: array(mixed<Query>().required()).max(MOST_QUERIES).required() }),
    }),
    response: object({
      dataVersion: number().required(),
      answers,
    }),
    example: { body: { queries: [EXAMPLE] } },
  }),
  version: endpoint({
    method: 'GET',
    path: '/api/query/version',
    summary:
      "A number that rises whenever the organisation's records or their meaning change, and one for each cube of facts.",
    access: READS_FIGURES,
    request: nothing,
    response: object({
      dataVersion: number().required(),
      facts: array(object({ cube: text, version: number().required() })).required(),
    }),
  }),
  sourceRows: endpoint({
    method: 'POST',
    path: '/api/query/rows',
    summary: "The records behind a query's measures, within its filters and dates.",
    access: READS_FIGURES,
    request: object({
      body: object({
        query: querySchema.required(),
        page: number().integer().min(1).max(1_000_000).required(),
        pageSize: number().integer().min(1).max(500).required(),
      }),
    }),
    response: sourceRowPage,
    example: { body: { query: EXAMPLE, page: 1, pageSize: 10 } },
  }),
  fields: endpoint({
    method: 'GET',
    path: '/api/query/fields',
    summary:
      'What there is to show and to group by, in all records or those of a data set and dates.',
    access: READS_FIGURES,
    request: object({
      query: object({ dataSet: idOf('dataSet').optional(), from: isoDate, to: isoDate }),
    }),
    response: fields,
  }),
};
