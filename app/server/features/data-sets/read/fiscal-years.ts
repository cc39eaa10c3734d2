import { shiftDays, shiftMonths } from 'tessera-esg/registry';
import type { Period } from './periods';

/** Stands in while nobody has said when the year starts. */
export const USUAL_YEAR_START = '04-01';

const TWO_YEARS = /^(fy ?)?((?:19|20)?\d\d) ?[-/–] ?((?:19|20)?\d\d)$/i;
const ONE_YEAR = /^fy ?'?((?:19|20)?\d\d)$/i;
const WITH_PART = /^(?:([qh][1-4])[- ]?(.+)|(.+?)[- ]?([qh][1-4]))$/i;

const inFull = (year: string): number => Number(year) + (year.length === 2 ? 2000 : 0);

/** Whether the text names two years in a row. `2011/12` does, though it may be December. */
export function spansTwoYears(text: string): boolean {
  const [, , first = '', second = ''] = TWO_YEARS.exec(text) ?? [];
  return second !== '' && (Number(first) + 1) % 100 === Number(second) % 100;
}

/** `FY24` is the year that ends in 2024. `marked`: a quarter beside it shows it to be no month. */
function firstDayOf(text: string, start: string, marked: boolean): string | undefined {
  const [, ending] = ONE_YEAR.exec(text) ?? [];
  if (ending) return `${inFull(ending) - Number(start !== '01-01')}-${start}`;
  const [, prefix, first = '', second = ''] = TWO_YEARS.exec(text) ?? [];
  const noMonth = first.length === 4 && (second.length === 4 || Number(second) > 12);
  return spansTwoYears(text) && (prefix || marked || noMonth)
    ? `${inFull(first)}-${start}`
    : undefined;
}

/** Some months of the year that begins on `firstDay`, counted from 0. */
export function monthsOfYear(firstDay: string, from: number, count: number): Period {
  return {
    date: shiftMonths(firstDay, from),
    end: shiftDays(shiftMonths(firstDay, from + count), -1),
  };
}

/** `2023/24`, `FY24` or `Q1 2023/24`, in years that start on `start`, such as `04-01`. */
export function readFiscalPeriod(text: string, start: string): Period | undefined {
  const [, before, yearAfter, yearBefore, after] = WITH_PART.exec(text) ?? [];
  const part = before ?? after;
  const firstDay = firstDayOf(yearAfter ?? yearBefore ?? text, start, part !== undefined);
  if (!firstDay) return undefined;
  const length = part ? (/^q/i.test(part) ? 3 : 6) : 12;
  const from = part ? (Number(part[1]) - 1) * length : 0;
  return from < 12 ? monthsOfYear(firstDay, from, length) : undefined;
}
