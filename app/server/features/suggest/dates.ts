import {
  ALL_TIME,
  fiscalYearStartOf,
  isIsoDate,
  monthEnd,
  NAMED_RANGES,
  shiftDays,
  shiftMonths,
  type Calendar,
  type DateRange,
  type RangeChoice,
} from 'tessera-esg/registry';

const MONTHS =
  'january february march april may june july august september october november december'.split(
    ' ',
  );
const MONTH = `${MONTHS.join('|')}|sept|${MONTHS.map((name) => name.slice(0, 3)).join('|')}`;
const YEAR = '(?:19|20)\\d\\d';
const PART = `q[1-4]|h[12]|${MONTH}`;
/** A day, a year, or a part of a year with or without the year. */
const PERIOD = `${YEAR}-\\d\\d-\\d\\d|(?:${PART}) (?:of )?${YEAR}|${YEAR} (?:q[1-4]|h[12])|${YEAR}|${PART}`;

/** A part of a year that names no year is the latest one to have started by `latest`. */
function periodOf(words: string, latest: string): DateRange | undefined {
  if (words.includes('-')) return isIsoDate(words) ? [words, words] : undefined;
  const year = new RegExp(YEAR).exec(words)?.[0];
  const part = new RegExp(PART).exec(words)?.[0] ?? '';
  const length = part === '' ? 12 : /^q\d/.test(part) ? 3 : /^h\d/.test(part) ? 6 : 1;
  const offset =
    length === 1
      ? MONTHS.findIndex((name) => name.startsWith(part))
      : (Number(part[1] ?? 1) - 1) * length;
  const start = shiftMonths(`${year ?? latest.slice(0, 4)}-01-01`, offset);
  const from = !year && start > latest ? shiftMonths(start, -12) : start;
  return [from, monthEnd(shiftMonths(from, length - 1))];
}

function between(first: string, last: string, { today }: Calendar): DateRange | undefined {
  const to = periodOf(last, today)?.[1];
  const from = to && periodOf(first, to)?.[0];
  return from && to && from <= to ? [from, to] : undefined;
}

type Reader = (found: string[], calendar: Calendar) => RangeChoice | undefined;

/** Patterns over the keys of words. A relative range stays in words, so that it moves with time. */
export const DATE_RULES: [pattern: string, read: Reader][] = [
  [
    'ytd|year to date|so far this year|this year so far|this (?:fiscal|financial) year',
    () => 'ytd',
  ],
  ['all time|ever|all year', () => ALL_TIME],
  ['today|yesterday', ([words]) => words],
  [
    '(?:last|previous) (?:fiscal|financial) year',
    (_, { today, fiscalYearStart }) => {
      const start = fiscalYearStartOf(today, fiscalYearStart);
      return [shiftMonths(start, -12), shiftDays(start, -1)];
    },
  ],
  ['past year', () => '1y'],
  ['past month', () => '1m'],
  [
    '(this|current|last|previous|past) (week|month|quarter|year)',
    ([, which = '', unit]) => {
      const words = `${['this', 'current'].includes(which) ? 'this' : 'last'} ${unit}`;
      return NAMED_RANGES.find((name) => name.toLowerCase() === words) ?? words;
    },
  ],
  [
    '(?:last|previous|past) ([1-9]\\d{0,2}) (day|week|month|quarter|year)',
    ([, count, unit]) => `last ${count} ${unit}${count === '1' ? '' : 's'}`,
  ],
  [
    `since (${PERIOD})`,
    ([, first = ''], { today }) => {
      const from = periodOf(first, today)?.[0];
      return from && from <= today ? [from, today] : undefined;
    },
  ],
  [
    `(?:between )?(${PERIOD}) (?:to |until |and |through )?(${PERIOD})`,
    ([words = '', first = '', last = ''], calendar) =>
      new RegExp(`^(?:${PERIOD})$`).test(words) ? undefined : between(first, last, calendar),
  ],
  [PERIOD, ([words = ''], { today }) => periodOf(words, today)],
];
