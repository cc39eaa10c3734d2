import { querySchema, type Options } from 'tessera-esg/registry';
import { array, mixed, number, object, string, type InferType } from 'yup';
import { endpoint, idOf } from './endpoint';
import { READS_DASHBOARDS } from './permissions';
import { isoDate } from './query';

export const LONGEST_PROMPT = 200;

export const suggestMessages = {
  tooLong: `A prompt can have up to ${LONGEST_PROMPT} characters.`,
  otherDates: (asked: string, shown: string): string =>
    `There are no records for ${asked}, so this shows ${shown}.`,
  noRecords: 'No records match all of that, on any date.',
  notGrouped: (measure: string, grouping: string): string =>
    `${measure} is not recorded by ${grouping}.`,
  notShown: (widget: string): string => `The ${widget} widget cannot show that.`,
  noCost: (what: string): string => `Nothing here is recorded as the cost of ${what}.`,
  notDivided: (measure: string): string => `${measure} is a ratio, so it cannot be divided again.`,
  unlikeUnits: (part: string, whole: string): string =>
    `${part} and ${whole} are in units of different kinds, so this shows one per the other.`,
  overTime: 'Over time',
  every: (interval: string): string => `By ${interval}`,
  top: (count: number, smallest: boolean): string =>
    `The ${count} ${smallest ? 'smallest' : 'largest'}`,
  values: (title: string, values: string[], negated: boolean): string =>
    `${title} ${negated ? 'is not' : 'is'} ${values.length > 3 ? `one of ${values.length}` : values.join(' or ')}`,
  containing: (title: string, words: string, negated: boolean): string =>
    `${title} ${negated ? 'does not contain' : 'contains'} ${words}`,
  widget: (title: string): string => `${title} widget`,
  total: (topic: string): string => `Total ${topic}`,
  per: (title: string): string => `Per ${title}`,
  share: 'As a share',
  inUnit: (unit: string): string => `In ${unit}`,
  benchmarks: {
    previousYear: 'Against the same period last year',
    previousPeriod: 'Against the previous period',
    target: 'Against the target',
    refData: 'Against the comparison figures',
  },
};

const text = string().defined();

/** A chart as a view stores it, but for its key and its place. */
const suggestion = object({
  chartType: text,
  version: number().required(),
  title: text,
  query: querySchema.required(),
  options: mixed<Options>().required(),
  /** Why it shows other dates than were asked for. */
  note: string(),
});
export type Suggestion = InferType<typeof suggestion>;

const answer = object({
  /** The best first. */
  suggestions: array(suggestion).required(),
  /** How the prompt was read, in its order. */
  understood: array(object({ text, meaning: text })).required(),
  /** Its words that match nothing. */
  unknown: array(text).required(),
  /** What was understood but cannot be done. */
  notes: array(text).required(),
  /** Prompts that suit this user's data, when there is nothing to suggest. */
  examples: array(text).required(),
});
export type Suggestions = InferType<typeof answer>;

const asked = object({
  prompt: string().max(LONGEST_PROMPT, suggestMessages.tooLong).default(''),
  dataSet: idOf('dataSet').optional(),
  from: isoDate,
  to: isoDate,
}).test('range', 'Give both from and to, the earlier first, or neither.', ({ from, to }) =>
  from && to ? from <= to : from === to,
);
export type SuggestQuery = InferType<typeof asked>;

export const suggestApi = {
  suggest: endpoint({
    method: 'GET',
    path: '/api/suggest',
    summary: 'Ready charts for some words, for a dashboard with this data set and these dates.',
    access: READS_DASHBOARDS,
    request: object({ query: asked }),
    response: answer,
    example: { query: { prompt: 'electricity by site last year' } },
  }),
};
