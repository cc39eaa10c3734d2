import { addDays, addMonths, differenceInCalendarDays, format, parseISO } from 'date-fns';
import type { DateRange, Granularity } from './query';

// Dates are ISO text as written, with no time zone. Working at local noon keeps a clock change
// from moving a day.
const toDate = (iso: string): Date => parseISO(`${iso.slice(0, 10)}T12:00`);
const toIso = (date: Date): string => format(date, 'yyyy-MM-dd');

export function isIsoDate(text: string): boolean {
  return /^\d{4}-\d{2}-\d{2}$/.test(text) && !Number.isNaN(toDate(text).getTime());
}

export function shiftDays(iso: string, days: number): string {
  return toIso(addDays(toDate(iso), days));
}

export function shiftMonths(iso: string, months: number): string {
  return toIso(addMonths(toDate(iso), months));
}

export function monthStart(iso: string): string {
  return `${iso.slice(0, 7)}-01`;
}

export function monthEnd(iso: string): string {
  return shiftDays(shiftMonths(monthStart(iso), 1), -1);
}

/** Both ends count. */
export function daysIn([from, to]: DateRange): number {
  return differenceInCalendarDays(toDate(to), toDate(from)) + 1;
}

/** The date that a wall calendar in this time zone shows. */
export function todayIn(timeZone: string, now: Date): string {
  return new Intl.DateTimeFormat('sv-SE', { timeZone }).format(now);
}

export function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    return true;
  } catch {
    return false;
  }
}

export function formatDate(iso: string, pattern = 'dd MMM yyyy'): string {
  return format(toDate(iso), pattern);
}

/** The label of the bucket that starts at this date, or date and time. */
export function formatBucket(start: string, granularity: Granularity): string {
  switch (granularity) {
    case 'year':
      return formatDate(start, 'yyyy');
    case 'quarter':
      return formatDate(start, 'yyyy QQQ');
    case 'month':
      return formatDate(start, 'MMM yyyy');
    case 'week':
    case 'day':
      return formatDate(start);
    default:
      return `${formatDate(start)} ${start.slice(11, granularity === 'second' ? 19 : 16)}`;
  }
}

/** As short as stays exact: `2024`, `Jan – Mar 2024`, `1–10 Mar 2024`. */
export function formatRange([from, to]: DateRange): string {
  const sameYear = from.slice(0, 4) === to.slice(0, 4);
  const sameMonth = from.slice(0, 7) === to.slice(0, 7);
  if (from === monthStart(from) && to === monthEnd(to)) {
    if (sameYear && from.endsWith('01-01') && to.endsWith('12-31')) return from.slice(0, 4);
    const last = formatDate(to, 'MMM yyyy');
    return sameMonth ? last : `${formatDate(from, sameYear ? 'MMM' : 'MMM yyyy')} – ${last}`;
  }
  const last = formatDate(to, 'd MMM yyyy');
  if (from === to) return last;
  if (sameMonth) return `${formatDate(from, 'd')}–${last}`;
  return `${formatDate(from, sameYear ? 'd MMM' : 'd MMM yyyy')} – ${last}`;
}
