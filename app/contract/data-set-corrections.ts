import { number, object, string, type InferType } from 'yup';

export const cellEditSchema = object({
  /** Needed only when several sheets are read together. */
  sheet: string().max(500).nullable().optional(),
  /** As the spreadsheet numbers it. */
  row: number().integer().min(1).required(),
  column: string().required(),
  /** Written as the file would write it. Null takes a correction back. */
  value: string().max(500).nullable().defined(),
});
export type CellEdit = InferType<typeof cellEditSchema>;

/** A cell that someone corrected. The original file keeps the old value too. */
export const correctionSchema = cellEditSchema.shape({
  value: string().defined(),
  was: string().defined(),
  by: string().required(),
  at: string().required(),
});
export type Correction = InferType<typeof correctionSchema>;
