import { array, boolean, number, object, string, type InferType } from 'yup';
import { PLACE_KINDS } from './catalogue';
import { dataSetsApi } from './data-sets';
import { download, endpoint, nothing } from './endpoint';
import { jsonUploadSchema, LARGEST_JSON_UPLOAD } from './json-upload';

export const MOST_TYPED_ROWS = 500;
export const MOST_TEMPLATE_ROWS = 10_000;

export const sourceMessages = {
  notSocial: 'That data set is not a social KPI upload.',
  noIndicators: 'Choose at least one indicator.',
  noSuchIndicator: (name: string): string => `The template has no indicator called "${name}".`,
  notADay: (text: string): string => `"${text}" is not a date. Write it like 2025-03-31.`,
  backwards: 'The period ends before it starts.',
  tooManyRows: `That makes more than ${MOST_TEMPLATE_ROWS.toLocaleString('en')} rows. Choose a shorter period, or fewer locations or indicators.`,
  inRow: (row: number, reason: string): string => `Row ${row}: ${reason}`,
  typed: {
    noIndicator: 'Name the indicator.',
    noPeriod: 'Give the period.',
    badPeriod: 'Write the period like Mar 2025, Q1 2025, 2025 or 31 Mar 2025.',
    twoWays: (first: string, second: string): string => `Write ${first} or ${second}.`,
    noValue: 'Give the value.',
    badValue: 'Write a number, like 1234.5, or yes or no.',
    tooLarge: 'That number is too large.',
    needsAnswer: 'This indicator takes yes or no.',
    needsNumber: 'This indicator takes a number.',
    answerWithUnit: 'Yes and no have no unit.',
    twoUnits: (unit: string): string => `The value is in ${unit}. Give one unit.`,
    otherKind: (unit: string): string => `This does not convert to the indicator's unit, ${unit}.`,
    ambiguousUnit: 'Write tCO2e for tonnes, or MtCO2e for millions of tonnes.',
    outside: (kind: string): string => `Choose a ${kind} that your account covers.`,
  },
};

export const TEMPLATE_TYPES = ['environment', 'social'] as const;
export type TemplateType = (typeof TEMPLATE_TYPES)[number];
export const FREQUENCIES = ['month', 'quarter', 'year'] as const;
export const TEMPLATE_FORMATS = ['xlsx', 'csv'] as const;

const text = string().defined();
const names = array(text).required();

const optionSchema = object({
  name: string().required(),
  value: text,
  label: string().required(),
  /** A `non-default` option is left out until it is chosen. */
  type: string()
    .oneOf(['default', 'non-default'] as const)
    .required(),
  fieldType: string()
    .oneOf(['radio', 'text', 'date'] as const)
    .required(),
  hidden: boolean().required(),
  hint: text,
  /** A radio without them is an indicator, whose value is `yes` or `no`. */
  choices: array(object({ value: text, label: text }).required()).optional(),
});
export type TemplateOption = InferType<typeof optionSchema>;

const templateSchema = object({
  type: string().oneOf(TEMPLATE_TYPES).required(),
  options: array(optionSchema.required()).required(),
});
export type DefaultTemplate = InferType<typeof templateSchema>;

/** By the options' names. Whatever is left out takes its default. */
const picksSchema = object({
  from: string(),
  to: string(),
  frequency: string().oneOf(FREQUENCIES),
  company: string().max(200),
  /** One on each line. */
  location: string(),
  department: string(),
  /** The names of the indicators' options, with commas between. */
  indicators: string(),
  format: string().oneOf(TEMPLATE_FORMATS),
});
export type TemplatePicks = InferType<typeof picksSchema>;

const metaSchema = object({
  indicators: array(
    object({
      name: text,
      unit: string().nullable().defined(),
      /** It takes yes or no. */
      binary: boolean().required(),
    }).required(),
  ).required(),
  places: object({ company: names, department: names, location: names }).required(),
  /** The kinds of place that the user is limited to those of. */
  restrictedBy: array(string().oneOf(PLACE_KINDS).required()).required(),
  units: names,
  segments: names,
  categories: names,
  /** In bytes. */
  limits: object({
    csv: number().required(),
    workbook: number().required(),
    json: number().required(),
  }).required(),
});
export type DataMeta = InferType<typeof metaSchema>;

export const TYPED_FIELDS = ['indicator', ...PLACE_KINDS, 'period', 'value', 'unit'] as const;
export type TypedField = (typeof TYPED_FIELDS)[number];

const typed = string().max(200).default('');
const typedRow = object({
  indicator: typed,
  company: typed,
  department: typed,
  location: typed,
  period: typed,
  value: typed,
  unit: typed,
});
export type TypedRow = InferType<typeof typedRow>;

const typedRows = object({
  records: array(typedRow.required()).min(1).max(MOST_TYPED_ROWS).required(),
  description: string().trim().max(500),
});

const problemSchema = object({
  /** From 1. */
  row: number().integer().required(),
  field: string().oneOf(TYPED_FIELDS).required(),
  reason: text,
});
export type TypedProblem = InferType<typeof problemSchema>;

const typedExample = {
  body: { records: [{ indicator: 'Gas', period: 'Mar 2025', value: '1200', unit: 'kWh' }] },
};
const { updateDataSet, dataSetStatus } = dataSetsApi;

export const dataSetSourcesApi = {
  defaults: endpoint({
    method: 'GET',
    path: '/api/data-sets/defaults',
    summary: 'The environment and social templates, with their options.',
    access: ['manage_datasets_read', 'manage_datasets_write'],
    request: nothing,
    response: object({ templates: array(templateSchema.required()).required() }),
  }),
  meta: endpoint({
    method: 'GET',
    path: '/api/data-sets/meta',
    summary: 'The indicators, places and units to choose from, and the size limits.',
    access: ['manage_datasets_read', 'manage_datasets_write'],
    request: nothing,
    response: metaSchema,
  }),
  filledTemplate: endpoint({
    method: 'GET',
    path: '/api/data-sets/template/:type',
    summary: 'A template with a row for each period, place and indicator, and no figures.',
    access: ['manage_datasets_read', 'manage_datasets_write'],
    request: object({
      params: object({ type: string().oneOf(TEMPLATE_TYPES).required() }),
      query: picksSchema,
    }),
    response: download,
  }),
  checkTyped: endpoint({
    method: 'POST',
    path: '/api/client-data/check',
    summary: 'What is wrong with typed figures, cell by cell. It stores nothing.',
    access: 'manage_datasets_write',
    request: object({ body: typedRows }),
    response: object({ problems: array(problemSchema.required()).required() }),
    example: typedExample,
  }),
  addTyped: endpoint({
    method: 'POST',
    path: '/api/client-data',
    summary: 'Make a data set of typed figures, to preview and confirm like any other.',
    access: 'manage_datasets_write',
    request: object({ body: typedRows }),
    response: dataSetStatus.response,
    example: typedExample,
  }),
  uploadSocial: endpoint({
    method: 'POST',
    path: '/api/data-sets/social/kpis',
    summary: 'Upload a sheet of social KPIs as base64, and start reading it.',
    access: 'manage_datasets_write',
    largestJson: LARGEST_JSON_UPLOAD,
    request: object({ body: jsonUploadSchema }),
    response: dataSetStatus.response,
    example: { body: { fileName: 'social.csv', dataFile: { data: 'WWVhcixGVEUKMjAyNCw1' } } },
  }),
  updateSocial: endpoint({
    ...updateDataSet,
    path: '/api/data-sets/social/kpis/:id',
    summary: "Change an unconfirmed social KPI upload's mapping, meanings or description.",
  }),
};
