import { cutAt, monthAround, monthNumberOf, startOfMonth, type Days } from './days';

// A figure for a week, a month, a quarter or a year is often dated on one day of it. How often the
// figures come tells which days each stands for.

export type Cadence =
  /** Each record stands for the days that it names. `irregular` ones may leave days out on purpose. */
  | { step: 'period' | 'day' | 'irregular' }
  /** `start` is the first day of any one of the weeks. */
  | { step: 'week'; start: number }
  /** `start` is the number of a month that one of them starts in. `lone` ones follow no schedule. */
  | { step: 'months'; months: number; start: number; lone?: boolean };

const LONE_MONTH: Cadence = { step: 'months', months: 1, start: 0, lone: true };
const WEEK = 7;
/** The remainder that a Monday's number leaves. */
const MONDAY = 4;
const LENGTHS: [months: number, fewestDays: number, mostDays: number][] = [
  [1, 24, 38],
  [3, 80, 102],
  [12, 350, 380],
];

const remainder = (value: number, divisor: number): number =>
  ((value % divisor) + divisor) % divisor;

function commonest(values: number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

const isMonthEdge = (day: number): boolean => Object.values(monthAround(day)).includes(day);
const isEarly = (day: number): boolean => day - monthAround(day).from < 15;

/** From the distinct dates, in order. Half of their intervals must agree, so a stray one changes nothing. */
export function cadenceOf(dates: number[]): Cadence {
  const gaps = dates.slice(1).map((date, at) => date - (dates[at] ?? 0));
  const mostly = (fewest: number, most: number): boolean =>
    gaps.filter((gap) => gap >= fewest && gap <= most).length * 2 >= gaps.length;
  if (dates.length < 3 && !dates.every(isMonthEdge)) return { step: 'irregular' };
  if (dates.length === 1) return LONE_MONTH;
  if (mostly(1, 1)) return { step: 'day' };
  if (mostly(WEEK, WEEK)) {
    // A week that is not dated on its Monday is dated on its last day.
    const weekday = commonest(dates.map((date) => remainder(date, WEEK)));
    return { step: 'week', start: weekday === MONDAY ? weekday : weekday + 1 };
  }
  const [months = 0] = LENGTHS.find(([, fewest, most]) => mostly(fewest, most)) ?? [];
  const starts = dates.map((date) => monthNumberOf(date) + Number(!isEarly(date)));
  const start = commonest(starts.map((month) => remainder(month, months)));
  // A figure for each June is not a year's, as one for each 31 March is.
  const fits = months === 12 ? start % 3 === 0 && dates.every(isMonthEdge) : months > 0;
  if (fits) return { step: 'months', months, start };
  return dates.every(isMonthEdge) ? LONE_MONTH : { step: 'irregular' };
}

/** The days that a record of this date stands for. */
function unitAround(cadence: Cadence, day: number): Days {
  if (cadence.step === 'week') {
    const from = day - remainder(day - cadence.start, WEEK);
    return { from, to: from + WEEK - 1 };
  }
  if (cadence.step !== 'months') return { from: day, to: day };
  const month = monthNumberOf(day);
  const first = month - remainder(month - cadence.start, cadence.months);
  return { from: startOfMonth(first), to: startOfMonth(first + cadence.months) - 1 };
}

/** Out to the ends of the weeks or months that the days touch. */
export function widened(cadence: Cadence, { from, to }: Days): Days {
  return {
    from: Number.isFinite(from) ? unitAround(cadence, from).from : from,
    to: Number.isFinite(to) ? unitAround(cadence, to).to : to,
  };
}

export interface Part {
  /** The dates of the records to take. */
  window: Days;
  portion: number;
}

/** What to take of the records for these days. One that stands for more is shared by its days, as a bill is. */
export function partsOf(cadence: Cadence, days: Days): Part[] {
  const [first, last] = [unitAround(cadence, days.from), unitAround(cadence, days.to)];
  const starts = [
    ...(first.from < days.from ? [first.to + 1] : []),
    ...(last.to > days.to ? [last.from] : []),
  ];
  return cutAt(days, starts).map((part) => {
    const window = widened(cadence, part);
    return { window, portion: (part.to - part.from + 1) / (window.to - window.from + 1) };
  });
}
