import { findUnit } from 'tessera-esg/registry';
import { array, boolean, number, object, string, type InferType } from 'yup';
import { peopleSchema } from './people-data';

export const COLUMN_ROLES = [
  'date',
  'value',
  'label',
  'identifier',
  'ignored',
  'restatement',
  'total',
] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

export const DATE_FIELDS = [
  'date',
  'end_date',
  'time',
  'year',
  'fiscal_year',
  'quarter',
  'month',
  'day',
  'year_ending',
  'month_ending',
  'week_ending',
] as const;
export const LABEL_FIELDS = [
  'location',
  'department',
  'company',
  'category',
  'sub_category',
  'indicator',
  'unit',
  'supplier',
  'gender',
  'scope',
  'segment',
  'sector',
  'indicator_code',
  'data_type',
  'comparison_set',
  'comparison_set_code',
  'factor_id',
  'factor_unit',
  'method',
] as const;
/** Numbers that accompany a row's value. */
export const NUMBER_FIELDS = ['target', 'comparison_value', 'factor'] as const;
export const FIELDS = [...DATE_FIELDS, ...LABEL_FIELDS, ...NUMBER_FIELDS] as const;
export type Field = (typeof FIELDS)[number];

export const IGNORE_REASONS = [
  'empty',
  'constant',
  'housekeeping',
  'text',
  'otherDate',
  'derived',
  'earlierReading',
  'aboutReading',
  'personal',
] as const;
export const DATE_ORDERS = ['dmy', 'mdy'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];
export const DECIMAL_MARKS = ['.', ','] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

/** The days on which financial years commonly start. */
export const YEAR_STARTS = ['04-01', '04-06', '07-01', '08-01', '09-01', '10-01'];
export const METHODS = ['metered', 'billed', 'spend', 'supplier', 'estimate'] as const;

const name = string().max(500);

export const columnMappingSchema = object({
  /** Unique within the file. */
  heading: string().required(),
  role: string().oneOf(COLUMN_ROLES).required(),
  /** What the column feeds. A label with none is an attribute; a value with none is measured. */
  field: string().oneOf(FIELDS).optional(),
  /** A value's name. With an indicator column as well, it is added to that column's text. */
  indicator: name.optional(),
  /** A value's unit, or '' for none. When absent, the unit column gives it. */
  unit: name.optional(),
  /** The period of a column such as `Jan-24`, `Jan`, or `00:30` for a time of the row's day. */
  period: name.optional(),
  /** The headings that a restatement repeats, or that a total adds up. */
  of: array(string().required()).optional(),
  /** What the values are multiplied by, under a heading such as `£'000`. */
  scale: number().positive().max(1e9).optional(),
  /** The values are a meter's running total, and usage is the rise from one to the next. */
  cumulative: boolean().optional(),
  /** The heading of the row's earlier reading, which is taken from this one. */
  since: string().optional(),
  /** For a distance: the heading of the weight or the passengers that travelled it. */
  times: string().optional(),
  reason: string().oneOf(IGNORE_REASONS).optional(),
});
export type ColumnMapping = InferType<typeof columnMappingSchema>;

/** What a distance times a load is in, and how many of those one of each makes. */
export function carried(
  distance: ColumnMapping,
  load: ColumnMapping,
): { unit: string; size: number } | undefined {
  const [far, heavy] = [findUnit(distance.unit ?? ''), findUnit(load.unit ?? '')];
  if (far?.kind !== 'distance' || load.field || load.role !== 'value') return undefined;
  const size = Number(far.size) * (load.scale ?? 1);
  if (!heavy) return { unit: 'pkm', size };
  return heavy.kind === 'mass'
    ? { unit: 'tkm', size: (size * Number(heavy.size)) / 1000 }
    : undefined;
}

/** As a `sheet`: every sheet that is laid out alike. No sheet can have this name. */
export const ALIKE_SHEETS = '*';

/** How to read a file. Whatever is left out is guessed. */
export const mappingSchema = object({
  sheet: name.optional(),
  /** The first row of the headings, from 1. */
  headerRow: number().integer().min(1).max(200).optional(),
  headerRows: number().integer().min(1).max(5).optional(),
  columns: array(columnMappingSchema.required()).max(2000).optional(),
  dateOrder: string().oneOf(DATE_ORDERS).optional(),
  decimalMark: string().oneOf(DECIMAL_MARKS).optional(),
  mtCO2e: string()
    .oneOf(['tCO2e', 'MtCO2e'] as const)
    .optional(),
  /** For a file without dates: `2024`, `2024-03`, `Q1 2024` or a day. */
  period: name.optional(),
  /** For months without a year, from 1: those before it fall in the next year. */
  firstMonth: number().integer().min(1).max(12).optional(),
  /** When years such as `2023/24` start, as month and day. */
  yearStart: string()
    .matches(/^(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/, 'yearStart must be written like 04-01')
    .optional(),
  /** For a file without values: the indicator that counts its rows. */
  countAs: name.optional(),
  /** How the figures were come by. */
  method: string().oneOf(METHODS).optional(),
  /** Whether each row is a person. If so, only totals become records. */
  people: peopleSchema.optional().default(undefined),
});
export type MappingHints = InferType<typeof mappingSchema>;

export interface Mapping extends MappingHints {
  headerRow: number;
  headerRows: number;
  /** In the file's order. */
  columns: ColumnMapping[];
}

export const questionSchema = object({
  /** The mapping's property that answers it. */
  key: string()
    .oneOf(['sheet', 'dateOrder', 'decimalMark', 'mtCO2e', 'period', 'yearStart'] as const)
    .required(),
  text: string().required(),
  choices: array(
    object({ value: string().required(), label: string().required() }).required(),
  ).required(),
});
export type Question = InferType<typeof questionSchema>;

export const TEMPLATE_HEADINGS = [
  'Segment',
  'Date',
  'Sector',
  'Indicator',
  'Indicator_Code',
  'Category',
  'Sub_Category',
  'Company',
  'Department',
  'Location',
  'Data_Type',
  'Data_Unit',
  'Data',
  'Comparison_Data',
  'Comparison_Data_Set',
  'Comparison_Data_Set_Code',
  'Emission_Factor_Aggregated_Id',
  'Emission_Factor',
  'Emission_Factor_Unit',
] as const;
