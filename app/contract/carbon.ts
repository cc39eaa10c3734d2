import { array, boolean, number, object, string, type InferType } from 'yup';
import { bookSchema, EMPTY_BOOK, settingsSchema } from './carbon-book';
import { STANDARD_CODES } from './catalogue';
import { endpoint, idOf, nothing } from './endpoint';
import { listQuery, total } from './lists';

export const carbonMessages = {
  restricted: 'This affects all records, so it needs an account without data restrictions.',
  repeated: (what: string): string => `${what} is there twice.`,
  missing: (what: string): string => `There is no such ${what}.`,
  noFactor: (id: string): string => `No factor in use has the id "${id}".`,
  alsoReported:
    'Emissions were also uploaded for the same sites and dates. Check that this is not in them.',
  someAbroad: (country: string): string =>
    `This is a UK factor, and some of these sites are elsewhere: ${country}.`,
  maybeAbroad: (zone: string): string =>
    `This is a UK factor, and your time zone is ${zone}. Set your country under Method.`,
  needsReason: 'Give a reason for leaving these records out.',
  backwards: (what: string): string => `${what} ends before it starts.`,
  overlap: (a: string, b: string): string =>
    `"${a}" and "${b}" cover the same site on the same days. End one before the other starts.`,
  neverZero: (name: string): string =>
    `"${name}" cannot reach zero by the same percentage each year. Choose a straight line.`,
};

/** Why activity has no emissions. The last two are choices, and the others are still to be settled. */
export const PROBLEMS = [
  'noFactor',
  'unknown',
  'noYear',
  'blank',
  'unit',
  'abroad',
  'excluded',
  'outside',
  'replaced',
] as const;
export type Problem = (typeof PROBLEMS)[number];

/** In percent. Two sources that differ by more may not measure the same thing. */
export const LARGE_DIFFERENCE = 5;

const count = number().integer().required();
const figure = number().required();
const text = string().defined();
const textOrNull = string().nullable().defined();
const named = object({ id: count, name: text });

const change = object({
  /** Of the book that it changes. */
  revision: count,
  change: bookSchema
    .partial()
    .shape({ settings: settingsSchema.optional().default(undefined) })
    .required(),
});

const beforeAndAfter = { before: figure, after: figure };

/** In tonnes, over all dates. The lists hold only what changes. */
const difference = object({
  location: object(beforeAndAfter).required(),
  market: object(beforeAndAfter).required(),
  /** In kWh. */
  energy: object(beforeAndAfter).required(),
  /** How many indicators have activity that is not yet calculated. */
  uncalculated: object(beforeAndAfter).required(),
  /** By reporting year and scope. Scope 2 comes once for each basis. */
  years: array(
    object({
      year: count,
      scope: number().nullable().defined(),
      market: boolean().required(),
      ...beforeAndAfter,
    }).required(),
  ).required(),
  /** Location-based, the largest change first. */
  sources: array(object({ source: text, ...beforeAndAfter }).required()).required(),
});
export type Difference = InferType<typeof difference>;

const suggestion = object({
  /** Null suggests leaving it out, for the `reason`. */
  factor: textOrNull,
  reason: textOrNull,
  /** The factor as its newest set has it. */
  name: textOrNull,
  value: number().nullable().defined(),
  unit: textOrNull,
  scope: number().nullable().defined(),
  set: textOrNull,
  uk: boolean().required(),
});
export type Suggestion = InferType<typeof suggestion>;

const openActivity = object({
  /** Its place in the list. */
  id: count,
  indicator: named.required(),
  /** With `by`, the records' value of that grouping. */
  value: textOrNull,
  unit: textOrNull,
  amount: figure,
  records: count,
  from: text,
  to: text,
  locations: array(named.required()).required(),
  problem: string().oneOf(PROBLEMS).required(),
  /** The cause, and what to do about it. For records that a rule leaves out, its reason. */
  message: text,
  suggestion: suggestion.optional().default(undefined),
  /** About what the suggestion would come to, in tonnes. */
  tonnes: number(),
  /** What to know before accepting it. */
  caveat: string(),
});
export type OpenActivity = InferType<typeof openActivity>;

const activityQuery = listQuery([]).shape({
  state: string().oneOf(['uncalculated', 'leftOut'] as const),
  indicator: idOf('indicator').optional(),
  /** A grouping to split each indicator by, such as `esg.category`. */
  by: string().max(300),
});
export type ActivityQuery = InferType<typeof activityQuery>;

const side = object({
  /** metered, billed, spend or estimate. */
  method: text,
  indicators: array(text).required(),
  /** Null where the records' units do not add up. */
  amount: number().nullable().defined(),
  unit: textOrNull,
});

const reconciled = object({
  id: count,
  location: textOrNull,
  source: text,
  year: count,
  from: text,
  to: text,
  counted: side.required(),
  /** What was set aside on the same days. */
  other: side.required(),
  /** How far the other is above the counted, where their units convert. */
  differencePercent: number().nullable().defined(),
  /** For spend: what one counted unit cost. */
  price: number().nullable().defined(),
});
export type Reconciled = InferType<typeof reconciled>;

const measured = object({
  name: string().max(300).required(),
  unit: string().max(100).nullable().defined(),
  code: string().oneOf(STANDARD_CODES).nullable().defined(),
});

const stored = object({ revision: count, dataVersion: count });

const openBook = object({
  book: bookSchema.required(),
  revision: count,
  /** Whether the user may change it. Those with data restrictions see only their own sites. */
  editable: boolean().required(),
  indicators: array(named.shape({ unit: textOrNull }).required()).required(),
  locations: array(named.required()).required(),
  /** Those that the rules name, as far as they are in use. */
  factors: array(object({ id: text, name: text, unit: text }).required()).required(),
});
export type OpenBook = InferType<typeof openBook>;

const CHANGE = { body: { revision: 0, change: { settings: EMPTY_BOOK.settings } } };

export const carbonApi = {
  book: endpoint({
    method: 'GET',
    path: '/api/carbon/book',
    summary: 'The rules, own factors, sites, contracts, targets and settings behind the emissions.',
    access: 'manage_datasets_read',
    request: nothing,
    response: openBook,
  }),
  previewChange: endpoint({
    method: 'POST',
    path: '/api/carbon/book/preview',
    summary: 'What a change to the book would do to the emissions. Nothing is stored.',
    access: 'manage_datasets_write',
    request: object({ body: change }),
    response: difference,
    example: CHANGE,
  }),
  changeBook: endpoint({
    method: 'PUT',
    path: '/api/carbon/book',
    summary: 'Replace parts of the book, and recalculate as a new data version.',
    access: 'manage_datasets_write',
    request: object({ body: change }),
    response: stored,
    example: CHANGE,
  }),
  listOpen: endpoint({
    method: 'GET',
    path: '/api/carbon/activity',
    summary: 'Activity that is not yet calculated, or else that is left out, the largest first.',
    access: 'manage_datasets_read',
    request: object({ query: activityQuery }),
    response: object({ items: array(openActivity.required()).required(), total }),
  }),
  suggestFactors: endpoint({
    method: 'POST',
    path: '/api/carbon/suggestions',
    summary: 'A factor for each of these indicators that has no rule yet, where one clearly fits.',
    access: 'manage_datasets_write',
    request: object({
      body: object({ indicators: array(measured.required()).max(2000).required() }),
    }),
    response: object({
      items: array(suggestion.shape({ indicator: text }).required()).required(),
    }),
    example: {
      body: { indicators: [{ name: 'Electricity', unit: 'kWh', code: 'energy.electricity' }] },
    },
  }),
  acceptSuggestions: endpoint({
    method: 'PUT',
    path: '/api/carbon/suggestions',
    summary: 'Make rules of the suggestions for these indicators, given by name.',
    access: 'manage_datasets_write',
    request: object({
      body: object({ indicators: array(string().max(300).required()).max(2000).required() }),
    }),
    response: object({ accepted: count }),
    example: { body: { indicators: ['Electricity'] } },
  }),
  listReconciled: endpoint({
    method: 'GET',
    path: '/api/carbon/reconciliation',
    summary: 'Where two kinds of record cover one site and source: what counts, beside the other.',
    access: 'manage_datasets_read',
    request: object({ query: listQuery([]) }),
    response: object({
      items: array(reconciled.required()).required(),
      total,
      /** Sources that are also counted from records with no site, so perhaps twice. */
      unsited: array(text).required(),
    }),
  }),
  certificatesUsed: endpoint({
    method: 'GET',
    path: '/api/carbon/certificates',
    summary: 'How many kWh of each batch of certificates have found a use.',
    access: 'manage_datasets_read',
    request: nothing,
    response: object({ items: array(object({ id: text, kwh: figure }).required()).required() }),
  }),
};
