import { casual } from 'chrono-node';
import {
  isIsoDate,
  resolveRange,
  shiftDays,
  shiftMonths,
  type Calendar,
  type DateRange,
  type RangeChoice,
} from 'tessera-esg/registry';
import { queryMessages as messages } from '../../../../contract/query';
import { Refusal } from '../../../platform/errors';

/**
 * From one second up to, but not including, another. Seconds count from 1970 on a wall clock that
 * has no time zone. An open end is infinite.
 */
export interface Span {
  from: number;
  until: number;
}

export const DAY = 86_400;
export const ALWAYS: Span = { from: -Infinity, until: Infinity };

export interface Clock extends Calendar {
  /** The time of day, as `HH:mm:ss`. */
  time: string;
}

export function secondsOf(iso: string): number {
  return Date.parse(`${iso.length > 10 ? iso : `${iso}T00:00`}Z`) / 1000;
}

/** As `2024-03-01T00:00:00.000`. */
export function momentOf(seconds: number): string {
  return new Date(Math.round(seconds * 1000)).toISOString().slice(0, -1);
}

export function spanOf([from, to]: DateRange): Span {
  return { from: secondsOf(from), until: secondsOf(to) + DAY };
}

export function momentsOf({ from, until }: Span): DateRange {
  return [momentOf(from), momentOf(until - 0.001)];
}

export function datesOf(span: Span): DateRange {
  const [from, to] = momentsOf(span);
  return [from.slice(0, 10), to.slice(0, 10)];
}

export function overlap(...spans: Span[]): Span {
  return {
    from: Math.max(...spans.map(({ from }) => from)),
    until: Math.min(...spans.map(({ until }) => until)),
  };
}

export function isBounded({ from, until }: Span): boolean {
  return Number.isFinite(from) && Number.isFinite(until);
}

const MOMENT = /^(\d{4}-\d\d-\d\d)(?:[T ]((?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d)?)(?:\.\d+)?Z?)?$/;
const COUNTED =
  /^(this|last|next)\s+(?:([1-9]\d{0,2})\s+)?(second|minute|hour|day|week|month|quarter|year)s?$/;
const SECONDS_IN: Record<string, number> = {
  second: 1,
  minute: 60,
  hour: 3600,
  day: DAY,
  week: 7 * DAY,
};
const MONTHS_IN: Record<string, number> = { month: 1, quarter: 3, year: 12 };
const A_MONDAY = secondsOf('1969-12-29');
const WRITABLE = spanOf(['0001-01-01', '9999-12-31']);

/** Two dates or moments, one of them, a named range, or Cube's relative words. */
export function readSpan(choice: RangeChoice, clock: Clock): Span {
  const [first, last] = typeof choice === 'string' ? [choice, choice] : choice;
  const span = { from: readOne(first, clock).from, until: readOne(last, clock).until };
  if (span.until <= span.from) throw new Refusal(messages.backwards(first, last));
  return span;
}

function readOne(written: string, clock: Clock): Span {
  const named = resolveRange(written, clock);
  if (named !== undefined) return named ? spanOf(named) : ALWAYS;
  const words = written.trim().toLowerCase();
  const span = /^\d{4}-\d\d-\d\d(t|\s\d|$)/.test(words)
    ? readMoment(written.trim())
    : (readCounted(words, clock) ?? readWords(words, clock));
  if (span && WRITABLE.from <= span.from && span.until <= WRITABLE.until) return span;
  throw new Refusal(messages.badDate(written));
}

function readMoment(written: string): Span | undefined {
  const [, date = '', time] = MOMENT.exec(written) ?? [];
  if (!isIsoDate(date)) return undefined;
  if (!time) return spanOf([date, date]);
  const from = secondsOf(`${date}T${time}`);
  return { from, until: from + 1 };
}

/** `last 3 months` and the like: whole units, without the current one. */
function readCounted(words: string, { today, time }: Clock): Span | undefined {
  const [, which, digits = '1', unit = ''] = COUNTED.exec(words) ?? [];
  if (!which) return undefined;
  const count = Number(digits);
  const first = { last: -count, next: 1 }[which] ?? 0;
  const months = MONTHS_IN[unit];
  const startOf = (offset: number): number => {
    if (months) {
      const current = Math.floor((Number(today.slice(5, 7)) - 1) / months);
      return secondsOf(shiftMonths(`${today.slice(0, 4)}-01-01`, (current + offset) * months));
    }
    const size = SECONDS_IN[unit] ?? DAY;
    return (
      A_MONDAY + (Math.floor((secondsOf(`${today}T${time}`) - A_MONDAY) / size) + offset) * size
    );
  };
  return { from: startOf(first), until: startOf(first + count) };
}

function readWords(words: string, { today, time }: Clock): Span | undefined {
  const near = { today: 0, yesterday: -1, tomorrow: 1 }[words];
  if (typeof near === 'number') return spanOf([shiftDays(today, near), shiftDays(today, near)]);
  const size = SECONDS_IN[/hour|minute|second/.exec(words)?.[0] ?? 'day'] ?? DAY;
  const reference = { instant: new Date(`${today}T${time}Z`), timezone: 0 };
  const parse = (part: string): number[] => {
    const [found] = casual.parse(part, reference);
    return [found?.start, found?.end ?? found?.start].map((end) => {
      const seconds = (end?.date().getTime() ?? NaN) / 1000;
      return Math.floor(seconds / size) * size;
    });
  };
  const [, start = words, end = words] = /^from (.+) to (.+)$/.exec(words) ?? [];
  return { from: parse(start)[0] ?? NaN, until: (parse(end)[1] ?? NaN) + size };
}
