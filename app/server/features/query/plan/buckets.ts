import { formatBucket, shiftDays, shiftMonths, type Granularity } from 'tessera-esg/registry';
import { queryMessages as messages } from '../../../../contract/query';
import { Refusal } from '../../../platform/errors';
import { day } from '../sql';
import { DAY, datesOf, momentOf, secondsOf, type Span } from './spans';

/** Time cut into numbered buckets, by the same arithmetic in the engine and here. */
export interface Buckets {
  granularity: Granularity;
  /** The number of the bucket that a record of one day falls in. */
  ofRecord: string;
  /** The number of the bucket around a second. */
  around(seconds: string): string;
  /** The first second of a numbered bucket. */
  start(bucket: string): string;
  numberAt(seconds: number): number;
  spanOf(bucket: number): Span;
  label(bucket: number): string;
}

const MOST_BUCKETS = 20_000;
const SIZES: Record<Granularity, { seconds: number } | { months: number }> = {
  second: { seconds: 1 },
  minute: { seconds: 60 },
  hour: { seconds: 3600 },
  day: { seconds: DAY },
  week: { seconds: 7 * DAY },
  month: { months: 1 },
  quarter: { months: 3 },
  year: { months: 12 },
};

/** A Monday, before any record. */
const ORIGIN = secondsOf('0001-01-01');

export const secondsOfDay = (date: string): string =>
  `(CAST(${date} - DATE '1970-01-01' AS BIGINT) * ${DAY})`;
export const dayOfSeconds = (seconds: string): string =>
  `(DATE '0001-01-01' + CAST((${seconds} - (${ORIGIN})) // ${DAY} AS INTEGER))`;

/** A record without a time of day stands at midnight. */
export const RECORD_SECOND = `(${secondsOfDay('date')} + coalesce(CAST(floor(epoch(time)) AS BIGINT), 0))`;

/** Quarters and years start at `yearStart`, as `MM-DD`. */
export function bucketsOf(granularity: Granularity, yearStart = '01-01'): Buckets {
  const size = SIZES[granularity];
  if ('seconds' in size) return evenBuckets(granularity, size.seconds);
  return monthBuckets(granularity, size.months, granularity === 'month' ? '01-01' : yearStart);
}

function evenBuckets(granularity: Granularity, size: number): Buckets {
  const around = (seconds: string): string => `((${seconds} - (${ORIGIN})) // ${size})`;
  return {
    granularity,
    ofRecord: size < DAY ? around(RECORD_SECOND) : `((date - DATE '0001-01-01') // ${size / DAY})`,
    around,
    start: (bucket) => `(${bucket} * ${size} + (${ORIGIN}))`,
    numberAt: (seconds) => Math.floor((seconds - ORIGIN) / size),
    spanOf: (bucket) => ({ from: ORIGIN + bucket * size, until: ORIGIN + (bucket + 1) * size }),
    label: (bucket) => formatBucket(momentOf(ORIGIN + bucket * size), granularity),
  };
}

function monthBuckets(granularity: Granularity, size: number, yearStart: string): Buckets {
  const [month = 1, dayOfMonth = 1] = yearStart.split('-').map(Number);
  const [anchor, anchorMonths] = [`2000-${yearStart}`, 2000 * 12];
  const numberOf = (date: string, months: string): string => {
    const early = `CAST(day(${date}) < least(${dayOfMonth}, day(last_day(${date}))) AS INTEGER)`;
    return `((${months} - ${month - 1} - ${dayOfMonth > 1 ? early : 0}) // ${size})`;
  };
  const starts = new Map<number, string>();
  function startOf(bucket: number): string {
    const start = starts.get(bucket) ?? shiftMonths(anchor, bucket * size - anchorMonths);
    starts.set(bucket, start);
    return start;
  }
  return {
    granularity,
    ofRecord: numberOf('date', 'month_number'),
    around(seconds) {
      const date = dayOfSeconds(seconds);
      return numberOf(date, `year(${date}) * 12 + month(${date}) - 1`);
    },
    start: (bucket) =>
      secondsOfDay(
        `CAST(${day(anchor)} + to_months(CAST(${bucket} * ${size} - ${anchorMonths} AS INTEGER)) AS DATE)`,
      ),
    numberAt(seconds) {
      const date = momentOf(seconds).slice(0, 10);
      const bucket = Math.floor(
        (Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7)) - month) / size,
      );
      return date < startOf(bucket) ? bucket - 1 : bucket;
    },
    spanOf: (bucket) => ({
      from: secondsOf(startOf(bucket)),
      until: secondsOf(startOf(bucket + 1)),
    }),
    label(bucket) {
      if (yearStart === '01-01') return formatBucket(startOf(bucket), granularity);
      const first = startOf(bucket - (bucket % (12 / size)));
      const year = `FY ${first.slice(0, 4)}/${shiftDays(shiftMonths(first, 12), -1).slice(2, 4)}`;
      return granularity === 'year' ? year : `${year} Q${(bucket % 4) + 1}`;
    },
  };
}

/** The numbers of all buckets that a span touches. */
export function bucketsAcross(buckets: Buckets, span: Span): number[] {
  if (span.until <= span.from) return [];
  const first = buckets.numberAt(span.from);
  const length = buckets.numberAt(span.until - 1) - first + 1;
  if (length > MOST_BUCKETS)
    throw new Refusal(messages.tooManyBuckets(length, buckets.granularity));
  return Array.from({ length }, (_, at) => first + at);
}

/** Holds for records that cover any part of the span. */
export function touches({ from, until }: Span): string[] {
  const conditions: string[] = [];
  if (Number.isFinite(from)) {
    conditions.push(`last_date >= ${day(momentOf(from))}`);
    if (from % DAY !== 0) conditions.push(`(last_date > date OR ${RECORD_SECOND} >= ${from})`);
  }
  if (Number.isFinite(until)) {
    conditions.push(`date <= ${day(datesOf({ from: 0, until })[1])}`);
    if (until % DAY !== 0) conditions.push(`(last_date > date OR ${RECORD_SECOND} < ${until})`);
  }
  return until <= from ? ['false'] : conditions;
}

/** The seconds at which a record's period opens and closes, cut to a span. */
export function periodWithin({ from, until }: Span): { opens: string; closes: string } {
  const [opens, closes] = [secondsOfDay('date'), secondsOfDay('last_date + 1')];
  return {
    opens: Number.isFinite(from) ? `greatest(${opens}, ${from})` : opens,
    closes: Number.isFinite(until) ? `least(${closes}, ${until})` : closes,
  };
}
