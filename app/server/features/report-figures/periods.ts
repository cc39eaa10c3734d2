import {
  isIsoDate,
  resolveRange,
  shiftDays,
  shiftMonths,
  type Calendar,
  type DateRange,
} from 'tessera-esg/registry';

/** A named range, a year or `FROM..TO`: null for all time, and undefined for any other words. */
export function datesNamed(words: string, calendar: Calendar): DateRange | null | undefined {
  if (/^[12]\d{3}$/.test(words)) return [`${words}-01-01`, `${words}-12-31`];
  const [from = '', to = ''] = words.split('..');
  return isIsoDate(from) && isIsoDate(to) ? [from, to] : resolveRange(words, calendar);
}

/** By way of the day after, so that a year to 28 February meets one to the 29th. */
export function yearBefore([from, to]: DateRange): DateRange {
  return [shiftMonths(from, -12), shiftDays(shiftMonths(shiftDays(to, 1), -12), -1)];
}
