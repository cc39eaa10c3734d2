import { array, boolean, number, object, string, type InferType } from 'yup';

const count = number().integer().required();
const text = string().defined();
const optionalText = string().nullable().defined();

export const OVERLAP_CHOICES = ['replace', 'keep'] as const;

/** What to do about records that other data sets already hold. */
export const overlapChoiceSchema = object({
  /** `replace` drops the older records that this file repeats. Left out, both are kept. */
  overlaps: string().oneOf(OVERLAP_CHOICES),
  /** The `stamp` of the checks that were seen. If the overlaps differ by now, the answer is 409. */
  checked: string().max(64),
});
export type OverlapChoice = InferType<typeof overlapChoiceSchema>;

/** A restricted user is not told the name of someone else's file. */
export const otherDataSet = object({ id: count, fileName: optionalText, records: count });
export type OtherDataSet = InferType<typeof otherDataSet>;

const side = object({ records: count, from: text, to: text, total: number().required() });

const repeatedFigures = object({
  indicator: text,
  unit: optionalText,
  /** Whether the totals are averages, since the indicator's figures do not add up. */
  averaged: boolean().required(),
  locations: count,
  older: side.required(),
  newer: side.required(),
});
export type RepeatedFigures = InferType<typeof repeatedFigures>;

const overlap = otherDataSet.shape({
  /** `file`: the same bytes. `records`: the same figures. `periods`: other figures for the same dates. */
  repeats: string()
    .oneOf(['file', 'records', 'periods'] as const)
    .required(),
  /** Replacing would leave nothing of the older data set. */
  whole: boolean().required(),
  figures: array(repeatedFigures.required()).required(),
});
export type Overlap = InferType<typeof overlap>;

const outlier = object({
  sheet: optionalText,
  row: count,
  /** As the file names it. */
  indicator: text,
  location: optionalText,
  category: optionalText,
  date: text,
  endDate: optionalText,
  value: number().required(),
  unit: optionalText,
  /** The median and the range of its series' other figures, in its own unit. */
  usual: number().required(),
  low: number().required(),
  high: number().required(),
});
export type Outlier = InferType<typeof outlier>;

export const checksSchema = object({
  stamp: text,
  /** The data set that this one takes the place of, whatever it holds. */
  replaces: otherDataSet.nullable().defined(),
  overlaps: array(overlap.required()).required(),
  /** The most extreme, of `outlierCount` in all. */
  outliers: array(outlier.required()).required(),
  outlierCount: count,
});
export type Checks = InferType<typeof checksSchema>;

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const checkMessages = {
  changed: 'The data changed after this file was checked. Look at what it overlaps again.',
  notReplaceable: 'Only a confirmed data set can be replaced.',
  nameOf: ({ fileName }: OtherDataSet): string => fileName ?? 'a data set from someone else',
  overlap: {
    file: (name: string): string => `This is the same file as ${name}`,
    records: (name: string, records: number): string =>
      `This file repeats ${counted(records, 'record')} of ${name}`,
    periods: (name: string, records: number): string =>
      `This file overlaps ${counted(records, 'record')} of ${name}`,
  },
  repeatedRows(first: [row: number, first: number][], count: number): string {
    const listed = first.map(([row, earlier]) => `row ${row} repeats row ${earlier}`).join(', ');
    return `This file has ${counted(count, 'repeated row')}: ${listed}${count > first.length ? ', and so on' : ''}. Each one is counted.`;
  },
  timesUsual({ value, usual }: Outlier): string {
    const ratio = Math.abs(value) / usual;
    const times = Number(Math.max(ratio, 1 / ratio).toPrecision(2)).toLocaleString('en');
    return `about ${times} times too ${ratio > 1 ? 'large' : 'small'}`;
  },
};
