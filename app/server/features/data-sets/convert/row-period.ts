import { shiftDays, shiftMonths } from 'tessera-esg/registry';
import type { Field, Mapping } from '../../../../contract/data-set-mapping';
import { monthsOfYear, spansTwoYears } from '../read/fiscal-years';
import {
  anyPeriod,
  isPartOfYear,
  isTimeOfDay,
  monthNumber,
  readTime,
  type Period,
} from '../read/periods';
import { quoted } from './cell-reader';
import { positionsOf, type RowContext } from './row-context';

/** Stands in while the question of the period is open, so that the totals can still be shown. */
const PROVISIONAL_YEAR = '2000';

const ENDINGS: [Field, (end: string) => string][] = [
  ['year_ending', (end) => shiftMonths(shiftDays(end, 1), -12)],
  ['month_ending', (end) => shiftMonths(shiftDays(end, 1), -1)],
  ['week_ending', (end) => shiftDays(end, -6)],
];
const YEARS: Field[] = ['year', 'fiscal_year'];
const DATING_FIELDS: Field[] = ['date', 'end_date', ...YEARS, ...ENDINGS.map(([field]) => field)];

/** Whether some values would have no year, unless the mapping gives the file's period. */
export function lacksDates(mapping: Mapping): boolean {
  const positions = positionsOf(mapping);
  if (DATING_FIELDS.some((field) => positions.has(field))) return false;
  const values = mapping.columns.filter(({ role, field }) => role === 'value' && !field);
  return values.length === 0 || values.some(({ period }) => !anyPeriod(period ?? ''));
}

function periodIn(row: RowContext, field: Field): Period | undefined {
  const text = row.required(field);
  return text ? row.accept(field, row.reader.period(text)) : undefined;
}

/** A year's text, and whether it names a fiscal year. */
function yearIn(row: RowContext): { text: string | undefined; field: Field; fiscal: boolean } {
  if (row.positions.has('fiscal_year')) {
    const text = row.required('fiscal_year');
    return { text: text && text.replace(/^(?=\d)/, 'FY'), field: 'fiscal_year', fiscal: true };
  }
  const text = row.positions.has('year')
    ? row.required('year')
    : (row.mapping.period ?? PROVISIONAL_YEAR);
  const fiscal =
    /^fy/i.test(text ?? '') || (spansTwoYears(text ?? '') && !/[-/](0|1[0-2]$)/.test(text ?? ''));
  return { text, field: 'year', fiscal };
}

/** From separate year, month and day columns, or from a heading such as `Jan`. */
function assembled(row: RowContext, heading: string | undefined): Period | undefined {
  const { positions, mapping, reader } = row;
  const written = yearIn(row);
  const whole = written.text ? row.accept(written.field, reader.period(written.text)) : undefined;
  const field = positions.has('month') ? 'month' : 'quarter';
  if (!whole || (!heading && !positions.has(field))) return whole;

  const text = heading ?? row.required(field);
  if (!text) return undefined;
  const part = field === 'quarter' ? text.replace(/^\d/, 'Q$&') : text;
  if (written.fiscal && /^q[1-4]$/i.test(part)) {
    return monthsOfYear(whole.date, Number(part[1]) * 3 - 3, 3);
  }
  const firstMonth = written.fiscal ? Number(whole.date.slice(5, 7)) : (mapping.firstMonth ?? 1);
  const rollsOver = (monthNumber(part) ?? (Number(part) || 12)) < firstMonth;
  const year = Number(whole.date.slice(0, 4)) + Number(rollsOver);
  const date = positions.has('day')
    ? `${year}-${monthNumber(part) ?? part}-${row.text('day')}`
    : `${year}-${part}`;
  return row.accept(field, reader.period(date));
}

function written(row: RowContext, heading: string | undefined): Period | undefined {
  if (heading && !isPartOfYear(heading)) return row.accept('date', row.reader.period(heading));
  if (heading) return assembled(row, heading);
  if (row.positions.has('date')) return periodIn(row, 'date');
  for (const [field, startOf] of ENDINGS) {
    if (!row.positions.has(field)) continue;
    const last = periodIn(row, field);
    const end = last?.end ?? last?.date;
    return end ? { date: startOf(end), end } : undefined;
  }
  if (row.positions.has('end_date') && !YEARS.some((year) => row.positions.has(year)))
    return periodIn(row, 'end_date');
  return assembled(row, undefined);
}

/** The period of a value in this row. `heading` is its column's own period, if it has one. */
export function periodOf(row: RowContext, heading?: string): Period | undefined {
  const timed = heading !== undefined && isTimeOfDay(heading);
  const start = written(row, timed ? undefined : heading);
  if (!start) return undefined;
  const [endText, timeText] = [row.text('end_date'), timed ? heading : row.text('time')];
  if (!endText && !timeText) return start;

  const last = endText ? row.accept('end_date', row.reader.period(endText)) : start;
  const end = last?.end ?? last?.date ?? start.date;
  if (end < start.date) row.reject('end_date', `${quoted(endText)} is before the start date`);
  const time = timeText
    ? (readTime(timeText) ?? row.reject('time', `${quoted(timeText)} is not a time of day`))
    : start.time;
  return { date: start.date, end: end === start.date ? undefined : end, time };
}
