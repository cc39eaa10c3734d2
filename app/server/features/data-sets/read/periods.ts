import { monthEnd } from 'tessera-esg/registry';
import type { DateOrder } from '../../../../contract/data-set-mapping';
import { Convention } from './convention';
import { readFiscalPeriod, USUAL_YEAR_START } from './fiscal-years';

/** ISO text, as written: no time zone ever moves it. */
export interface Period {
  date: string;
  /** The last day, for a month, quarter or year. */
  end?: string;
  time?: string;
}

const MONTHS =
  'january february march april may june july august september october november december'.split(
    ' ',
  );
const TIME =
  /(?:^|[ T]|, )(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)? ?([ap]m)? ?(?:Z|[A-Z]{3,4})?(?: ?[+-]\d\d(?::?\d\d)?)?$/i;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /i;
const YEAR_THEN_PART = /^(?<year>\d{4})(?:[-/ ]|(?=[qh]))(?<part>q[1-4]|h[12]|\d\d?|[a-z]+)$/i;
const PART_THEN_YEAR =
  /^(?<part>q[1-4]|h[12]|[a-z]+\.?|\d\d?(?=[-/]\d{4}))[-/ ]?'?(?<year>\d{4}|\d\d)$/i;
const EXCEL_EPOCH = Date.UTC(1899, 11, 30);

const pad = (part: number): string => String(part).padStart(2, '0');

/** From 1, for a month's English name or its first three letters or more. */
export function monthNumber(name: string): number | undefined {
  const key = name.toLowerCase().replace(/\.$/, '');
  return (key.length >= 3 && MONTHS.findIndex((month) => month.startsWith(key)) + 1) || undefined;
}

function day(written: string, month: number | undefined, dayOfMonth: number): string | undefined {
  const short = Number(written) + (Number(written) < 70 ? 2000 : 1900);
  const year = written.length === 2 ? short : Number(written);
  if (!month || month > 12 || year < 1900 || year > 2100 || dayOfMonth < 1) return undefined;
  if (dayOfMonth > new Date(Date.UTC(year, month, 0)).getUTCDate()) return undefined;
  return `${year}-${pad(month)}-${pad(dayOfMonth)}`;
}

function months(year: string, first: number | undefined, count: number): Period | undefined {
  const date = day(year, first, 1);
  const last = first && day(year, first + count - 1, 1);
  return date && last ? { date, end: monthEnd(last) } : undefined;
}

function readDay(text: string, orders: Convention<DateOrder>): string | undefined {
  const [a = '', b = '', c = '', ...more] =
    /^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1) ??
    text.replace(/(?<=\d)(st|nd|rd|th)\b/i, '').split(/[-/., ]+/);
  if (more.length > 0 || !/^\d+$/.test(c)) return undefined;
  const isDay = (part: string): boolean => /^\d\d?$/.test(part);
  if (/^\d{4}$/.test(a)) return day(a, isDay(b) ? Number(b) : monthNumber(b), Number(c));
  if (isDay(a) && !isDay(b)) return day(c, monthNumber(b), Number(a));
  if (!isDay(b)) return undefined;
  if (!isDay(a)) return day(c, monthNumber(a), Number(b));
  if (/[, ]/.test(text)) return undefined;
  const dayFirst = day(c, Number(b), Number(a));
  // Nobody who separates with dots puts the month first.
  if (text.includes('.')) return dayFirst;
  return orders.choose(text, [
    ['dmy', dayFirst],
    ['mdy', day(c, Number(a), Number(b))],
  ]);
}

function readSpan(text: string): Period | undefined {
  if (/^\d{4}$/.test(text)) return months(text, 1, 12);
  const { year, part } = (YEAR_THEN_PART.exec(text) ?? PART_THEN_YEAR.exec(text))?.groups ?? {};
  if (!year || !part) return undefined;
  if (/^q\d/i.test(part)) return months(year, Number(part[1]) * 3 - 2, 3);
  if (/^h\d/i.test(part)) return months(year, Number(part[1]) * 6 - 5, 6);
  return months(year, Number(part) || monthNumber(part), 1);
}

export function readTime(text: string): string | undefined {
  const [, hours, minutes, seconds = '00', half] = TIME.exec(text) ?? [];
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  const valid = hour < 24 && Number(minutes) < 60 && Number(seconds) < 60;
  return valid ? `${pad(hour)}:${minutes}:${seconds}` : undefined;
}

/** `01/04/2024 - 30/06/2024`, or `Apr to Jun 2024`. */
function readRange(text: string, orders: Convention<DateOrder>): Period | undefined {
  const [from = '', to, ...more] = text.split(/ (?:to|[-–—]) |[–—]/i);
  const last = to && more.length === 0 ? readPeriod(to.trim(), orders) : undefined;
  if (!last) return undefined;
  const end = last.end ?? last.date;
  const year = Number(end.slice(0, 4));
  const first = [from.trim(), `${from.trim()} ${year}`, `${from.trim()} ${year - 1}`]
    .map((written) => readPeriod(written, orders))
    .find((period) => period && period.date <= end);
  return first && { date: first.date, end };
}

export function readPeriod(text: string, orders: Convention<DateOrder>): Period | undefined {
  const timeAt = text.search(TIME);
  const written = (timeAt < 0 ? text : text.slice(0, timeAt)).replace(WEEKDAY, '');
  const date = readDay(written, orders);
  if (timeAt < 0) return date ? { date } : (readSpan(written) ?? readRange(written, orders));
  const time = readTime(text);
  return date && time ? { date, time } : undefined;
}

/** A date that lost its format in Excel, such as 45292. Only a date column is read this way. */
export function readSerialDate(text: string): Period | undefined {
  if (!/^[3-6]\d{4}(\.\d+)?$/.test(text)) return undefined;
  const iso = new Date(EXCEL_EPOCH + Math.round(Number(text) * 86_400) * 1000).toISOString();
  return { date: iso.slice(0, 10), time: text.includes('.') ? iso.slice(11, 19) : undefined };
}

/** The period in whichever order fits, for telling what a column holds. */
export function anyPeriod(text: string): Period | undefined {
  return (
    readFiscalPeriod(text, USUAL_YEAR_START) ??
    readPeriod(text, new Convention<DateOrder>('dmy')) ??
    readPeriod(text, new Convention<DateOrder>('mdy'))
  );
}

/** A heading such as `00:30`, as half-hourly meter files have. */
export function isTimeOfDay(text: string): boolean {
  return /^\d\d?:\d\d(:\d\d)?$/.test(text) && readTime(text) !== undefined;
}

/** `Jan` or `Q1`: a period once it is given a year. */
export function isPartOfYear(text: string): boolean {
  return monthNumber(text) !== undefined || /^q[1-4]$/i.test(text);
}
