import { array, boolean, number, object, string, type InferType } from 'yup';
import { correctionSchema } from './data-set-corrections';
import { columnMappingSchema, mappingSchema, questionSchema } from './data-set-mapping';

const count = number().integer().required();
const text = string().defined();
const optionalText = string().nullable().defined();

const rowCountsSchema = object({
  /** Rows of the file. One row of a wide table makes several records. */
  accepted: count,
  rejected: count,
  leftOut: count,
  withoutValues: count,
  /** Cells that were empty, or said `n/a`. */
  missingValues: count,
  /** A warning, if some rows repeat others exactly. */
  repeats: string(),
  /** The first few of each. */
  rejectedRows: array(
    object({
      /** When several sheets are read together. */
      sheet: string().optional(),
      row: count,
      problems: array(
        object({ column: text, reason: text, value: string().optional() }).required(),
      ).required(),
    }).required(),
  ).required(),
  leftOutRows: array(
    object({
      sheet: string().optional(),
      row: count,
      reason: string()
        .oneOf(['total', 'heading', 'note'] as const)
        .required(),
      text,
    }).required(),
  ).required(),
});
export type RowCounts = InferType<typeof rowCountsSchema>;

export const totalSchema = object({
  indicator: text,
  unit: optionalText,
  rows: count,
  /** Exact decimal text. */
  sum: text,
  median: number().required(),
  /** Each series' last value, added up. */
  level: number().required(),
  min: number().required(),
  max: number().required(),
  dataType: text,
  /** The file's own Indicator_Code. */
  code: optionalText,
  /** Written with % signs. */
  inPoints: boolean().required(),
  /** The two indicators that it is the ratio of, row after row. */
  sides: array(text).required(),
  /** Every row has a factor, or a factor's id, of its own. */
  factored: boolean().optional(),
  /** The totals in the file that, by the numbers, include it. */
  partOf: array(text).optional(),
});
export type Total = InferType<typeof totalSchema>;

const sampleSchema = object({
  row: count,
  date: text,
  endDate: optionalText,
  time: optionalText,
  indicator: text,
  location: optionalText,
  value: number().required(),
  unit: optionalText,
});
export type SampleRecord = InferType<typeof sampleSchema>;

/** What the next file of the same layout can learn from this one, besides its columns. */
const lessonSchema = object({
  /** The same for files with the same headings, whatever their dates. */
  layout: text,
  conventions: mappingSchema.pick(['dateOrder', 'decimalMark', 'mtCO2e', 'yearStart']).required(),
  /** Which of the periods that its titles mention was the file's. */
  periodChoice: number().integer().optional(),
});
export type Lesson = InferType<typeof lessonSchema>;

/** A meter's last reading in a file, which the next file's first follows. */
export const closingSchema = object({ meter: text, moment: text, value: text });
export type Closing = InferType<typeof closingSchema>;

/** What reading a file found. */
export const readingSchema = rowCountsSchema.shape({
  template: boolean().required(),
  sheet: optionalText,
  sheets: array(text).required(),
  /** The sheets that are, or could be, read together. */
  alikeSheets: array(text).optional(),
  lesson: lessonSchema.optional().default(undefined),
  /** Read as an earlier file of this layout was. */
  remembered: boolean().optional(),
  corrections: array(correctionSchema.required()).optional(),
  /** How many of the file's own total rows and columns equal our sums. */
  totalsAgreeing: number().integer().optional(),
  closings: array(closingSchema.required()).optional(),
  mapping: mappingSchema
    .shape({
      headerRow: count,
      headerRows: count,
      columns: array(columnMappingSchema.required()).required(),
    })
    .required(),
  /** A few values from each column. */
  examples: array(array(text).required()).required(),
  /** Warnings about totals that do not add up, and about meter readings. */
  doubts: array(text).optional(),
  questions: array(questionSchema.required()).required(),
  records: count,
  from: optionalText,
  to: optionalText,
  totals: array(totalSchema.required()).required(),
  sample: array(sampleSchema.required()).required(),
});
export type Reading = InferType<typeof readingSchema>;
