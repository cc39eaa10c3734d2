import { daysIn, monthEnd, monthStart, shiftDays, shiftMonths } from './dates';
import type { Comparison, DateRange, Granularity } from './query';

export const QUICK_RANGES = ['1m', '3m', '6m', 'ytd', '1y'] as const;
export const ALL_TIME = 'All time';
export const NAMED_RANGES = [
  ALL_TIME,
  'This month',
  'This quarter',
  'This year',
  'Last month',
  'Last quarter',
  'Last year',
] as const;
export const DEFAULT_RANGE = '1y';

/** A quick range, a named range, or two dates. */
export type RangeChoice = string | DateRange;

export interface Calendar {
  today: string;
  /** The first day of the fiscal year, as `MM-DD`. */
  fiscalYearStart: string;
}

const MONTHS_IN = { month: 1, quarter: 3, year: 12 };

/** The dates of a quick or named range: null for all time, undefined for any other words. */
export function resolveRange(
  choice: RangeChoice,
  calendar: Calendar,
): DateRange | null | undefined {
  if (typeof choice !== 'string') return choice;
  const { today } = calendar;
  const name = choice.trim().toLowerCase();
  // Longer ranges start on the first of a month, so that their first bar is a whole one.
  const months = (count: number): DateRange => [shiftMonths(monthStart(today), 1 - count), today];
  switch (name) {
    case 'all time':
      return null;
    case '1m':
      return [shiftDays(shiftMonths(today, -1), 1), today];
    case '3m':
      return months(3);
    case '6m':
      return months(6);
    case '1y':
      return months(12);
    case 'ytd':
      return [fiscalYearStartOf(today, calendar.fiscalYearStart), today];
  }
  const [which, unit, ...rest] = name.split(/\s+/);
  if (rest.length > 0 || (which !== 'this' && which !== 'last')) return undefined;
  if (unit !== 'month' && unit !== 'quarter' && unit !== 'year') return undefined;
  const length = MONTHS_IN[unit];
  const into = (Number(today.slice(5, 7)) - 1) % length;
  const from = shiftMonths(monthStart(today), -into - (which === 'last' ? length : 0));
  return [from, shiftDays(shiftMonths(from, length), -1)];
}

export function fiscalYearStartOf(date: string, fiscalYearStart: string): string {
  const thisYear = `${date.slice(0, 4)}-${fiscalYearStart}`;
  return thisYear <= date ? thisYear : shiftMonths(thisYear, -12);
}

/**
 * A range and the one to set it against. An unfinished range is cut at today and the earlier one
 * to the same elapsed days. A range over a year long would overlap last year's, so it is set
 * against the period before it.
 */
export function comparedRanges(
  [from, to]: DateRange,
  comparison: Comparison,
  today: string,
  /** Where to cut, when the records stop before today. */
  until = today,
): { current: DateRange; previous: DateRange } {
  const end = from <= until && until < to ? until : to;
  const current: DateRange = [from, end];
  const byYear = comparison === 'previousYear' && to < shiftMonths(from, 12);
  const months = byYear ? 12 : wholeMonths(from, to, today);
  if (months === undefined) {
    const days = daysIn([from, to]);
    return { current, previous: [shiftDays(from, -days), shiftDays(end, -days)] };
  }
  const earlierEnd = shiftMonths(end, -months);
  return {
    current,
    previous: [
      shiftMonths(from, -months),
      end === monthEnd(end) ? monthEnd(earlierEnd) : earlierEnd,
    ],
  };
}

/** How many calendar months a range covers, counting one that runs up to today. */
function wholeMonths(from: string, to: string, today: string): number | undefined {
  if (from !== monthStart(from) || (to !== monthEnd(to) && to !== today)) return undefined;
  const index = (iso: string): number => Number(iso.slice(0, 4)) * 12 + Number(iso.slice(5, 7));
  return index(to) - index(from) + 1;
}

/** The groupings worth offering for a range of this length. */
export function granularitiesFor(range: DateRange | null): Granularity[] {
  const days = range ? daysIn(range) : Infinity;
  if (days <= 31) return ['day', 'week', 'month'];
  if (days <= 184) return ['day', 'week', 'month', 'quarter'];
  return ['day', 'week', 'month', 'quarter', 'year'];
}

/** Weeks for about a month, else months, but for ranges too short or long to read that way. */
export function defaultGranularity(range: DateRange): Granularity {
  const days = daysIn(range);
  if (days <= 14) return 'day';
  if (days <= 31) return 'week';
  return days <= 10 * 366 ? 'month' : 'year';
}
