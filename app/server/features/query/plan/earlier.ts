import { monthEnd, shiftMonths } from 'tessera-esg/registry';
import { dayOfSeconds, RECORD_SECOND, secondsOfDay, type Buckets } from './buckets';
import type { PlannedMeasure, Term } from './measures';
import { DAY, datesOf, momentOf, overlap, secondsOf, type Span } from './spans';

/** A range, and the earlier one that it is set against. */
export interface Lag {
  range: Span;
  previous: Span;
  /** How far apart they start. */
  seconds: number;
  /** The same in calendar months, where they are a whole number of those apart. */
  months?: number;
}

const NEVER: Span = { from: 0, until: 0 };
const SHORTEST_MONTH = 28 * DAY;

export function lagOf(range: Span, previous: Span): Lag {
  const [[from, to], [earlierFrom, earlierTo]] = [datesOf(range), datesOf(previous)];
  const index = (iso: string): number => Number(iso.slice(0, 4)) * 12 + Number(iso.slice(5, 7));
  const months = index(from) - index(earlierFrom);
  const end = shiftMonths(to, -months);
  const inStep =
    shiftMonths(from, -months) === earlierFrom && [end, monthEnd(end)].includes(earlierTo);
  return { range, previous, seconds: range.from - previous.from, ...(inStep && { months }) };
}

/** Months answer to months, and anything shorter to the same days from the start. */
function movedBack(span: Span, { seconds, months }: Lag): Span {
  const byMonths = months !== undefined && span.until - span.from >= SHORTEST_MONTH;
  const move = (at: number): number =>
    byMonths && Number.isFinite(at)
      ? secondsOf(shiftMonths(momentOf(at).slice(0, 10), -months))
      : at - seconds;
  return { from: move(span.from), until: move(span.until) };
}

/** The measure in the earlier range, with its date filters moved there too. Without one it is empty. */
export function asEarlier(measure: PlannedMeasure, lag: Lag | undefined): PlannedMeasure {
  const move = (term: Term): Term => {
    const span = lag ? overlap(lag.previous, movedBack(term.selection.span, lag)) : NEVER;
    return { ...term, selection: { ...term.selection, span } };
  };
  const { term, divisor, ratios } = measure;
  return {
    ...measure,
    earlier: true,
    term: move(term),
    divisor: divisor && move(divisor),
    ratios: ratios && new Map([...ratios].map(([id, ratio]) => [id, asEarlier(ratio, lag)])),
  };
}

/**
 * Buckets that give an earlier record the number of the bucket that it answers to, and the part of
 * the earlier range that has one: the 31st of March has no day in April.
 */
export function laggedBuckets(buckets: Buckets, lag: Lag): { buckets: Buckets; span: Span } {
  const months = ['month', 'quarter', 'year'].includes(buckets.granularity)
    ? lag.months
    : undefined;
  const move = (second: string, sign: number): string =>
    months === undefined
      ? `(${second} + (${sign * lag.seconds}))`
      : secondsOfDay(`CAST(${dayOfSeconds(second)} + to_months(${sign * months}) AS DATE)`);
  const around = (second: string): string => buckets.around(move(second, 1));
  const until = months === undefined ? lag.range.until - lag.seconds : Infinity;
  return {
    buckets: {
      ...buckets,
      ofRecord: around(RECORD_SECOND),
      around,
      start: (bucket) => move(buckets.start(bucket), -1),
    },
    span: overlap(lag.previous, { from: -Infinity, until }),
  };
}
