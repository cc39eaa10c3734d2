import {
  filterSchema,
  type DateRange,
  type GoodDirection,
  type Query,
  type QueryResult,
} from 'tessera-esg/registry';
import { array, mixed, number, object, string, type InferType } from 'yup';
import { accountMessages } from './accounts';
import type { Framework, Topic } from './frameworks';
import { viewChart } from './views';

/** The key of the text before the first topic. Every other key is a requirement's uuid. */
export const INTRODUCTION = 'introduction';
/** In characters of HTML. */
export const LONGEST_ANSWER = 100_000;
export const MOST_WIDGETS = 8;

/** A comment or a reason. */
export const remark = string()
  .trim()
  .max(1500, accountMessages.tooLong)
  .required(accountMessages.required);

/** A copy of a dashboard's chart with that dashboard's own filters. The report gives it dates. */
const placedWidget = object({ chart: viewChart, filters: array(filterSchema).max(20).required() });
export type PlacedWidget = InferType<typeof placedWidget>;

export const answerInput = object({
  /** HTML. `{figure}`, `{previous}`, `{change}` and `{period}` in it are filled in when it is read. */
  value: string().max(LONGEST_ANSWER, accountMessages.tooLong).defined().label('The answer'),
  /** Why the requirement is left out. */
  omission: remark.nullable().defined().label('The reason for omission'),
  /** Stands in for the calculated figure. */
  override: object({
    value: number().min(-1e18).max(1e18).required(),
    unit: string().trim().max(40).nullable().defined(),
    reason: remark.label('The reason for the override'),
  })
    .nullable()
    .defined()
    .default(null),
  /** Their charts' keys differ within the answer. */
  widgets: array(placedWidget).max(MOST_WIDGETS).required(),
});
export type AnswerInput = InferType<typeof answerInput>;

export interface Answer extends AnswerInput {
  /** 0 until it is first saved. */
  revision: number;
  /** Copied from an earlier period's report, and not saved since. */
  carried: boolean;
}

export const EMPTY_ANSWER: Answer = {
  value: '',
  omission: null,
  override: null,
  widgets: [],
  revision: 0,
  carried: false,
};

export interface Amount {
  /** Null is no data, and never 0. */
  value: number | null;
  unit: string | null;
}

/** A requirement's calculated figure, with what is needed to follow it. */
export interface Figure extends Amount {
  /** With its dates. The rows behind the figure are this query's. */
  query: Query;
  /** The same a year earlier, in the same unit. There is none for all time. */
  previous: { query: Query; dates: DateRange; value: number | null } | null;
  /** In percent. Null where the two years cannot fairly be compared. */
  trend: number | null;
  goodDirection: GoodDirection;
  /** Where the source has a grouping. */
  breakdown: {
    title: string;
    rows: (Amount & { label: string; previous: number | null })[];
  } | null;
  /** The two sides of a ratio. */
  parts: (Amount & { title: string })[];
  /** What it is worked out from: one measure, or the two sides of a ratio. */
  sides: Side[];
  /** What a ratio's quotient is multiplied by, such as 100 for a percentage. */
  times: number;
  /** Their tonnes add up to the figure, or to the first of its parts. */
  factors: FactorUse[];
  /** What a reader should know of how it was worked out, or why there is none. */
  notes: string[];
  /** What is missing from it: months, sites, or activity with no factor. */
  gaps: string[];
}

/** A measure in words, which need no knowledge of queries. */
export interface Side {
  title: string;
  /** Those that have records in it. */
  indicators: string[];
  /** What a record must meet to be taken. */
  conditions: string[];
  /** How its records become one amount. */
  method: string;
}

export interface FactorUse {
  name: string | null;
  /** Its publisher, year and version. Null for a factor that came with the rows. */
  set: string | null;
  /** With its unit: `0.20705 kgCO2e/kWh`. */
  factor: string | null;
  activity: Amount;
  tonnes: number | null;
}

/** A placed widget's answers, by the names of its queries. */
export type WidgetResults =
  { queries: Record<string, Query>; results: Record<string, QueryResult> } | { error: string };

export interface Attachment {
  id: number;
  key: string;
  fileName: string;
  size: number;
  sha256: string;
}

export interface Period {
  label: string;
  start: string;
  end: string;
}

/** All that a report says. It is live while the report is editable, and pinned by submitting. */
export interface ReportContent {
  name: string;
  organisation: string;
  period: Period;
  framework: Framework;
  /** The chosen ones. */
  topics: Topic[];
  /** By key, and only those that have been saved. */
  answers: Record<string, Answer>;
  /** By key, for the requirements that have a source. */
  figures: Record<string, Figure>;
  /** By `widgetKey`. */
  widgets: Record<string, WidgetResults>;
  attachments: Attachment[];
  /** How the figures were worked out, for the methodology appendix. Plain text. */
  method: { heading: string; paragraphs: string[] }[];
  dataVersion: number;
  /** Null while it is live. */
  pinned: { round: number; at: string } | null;
}

export const reportContent = mixed<ReportContent>().required();

export function widgetKey(key: string, { chart }: PlacedWidget): string {
  return `${key}/${chart.key}`;
}

export function answerTo({ answers }: ReportContent, key: string): Answer {
  return (Object.hasOwn(answers, key) && answers[key]) || EMPTY_ANSWER;
}

export function figureFor({ figures }: ReportContent, key: string): Figure | undefined {
  return Object.hasOwn(figures, key) ? figures[key] : undefined;
}
