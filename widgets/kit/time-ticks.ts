import {
  utcDay,
  utcFormat,
  utcHour,
  utcMinute,
  utcMonday,
  utcMonth,
  utcSecond,
  utcYear,
  type TimeInterval,
} from 'd3';
import { GRANULARITIES, type Category, type Granularity } from 'tessera-esg/registry';

export interface TimeTick {
  at: number;
  /** The tick's own text, then the year or day that it starts, if it does. */
  lines: string[];
}

type Step = [unit: Granularity, intervals: (TimeInterval | null)[], text: string, context?: string];

const every = (interval: { every(step: number): TimeInterval | null }, steps: number[]): Step[1] =>
  steps.map((step) => interval.every(step));

const STEPS: Step[] = [
  ['second', every(utcSecond, [1, 5, 15, 30]), '%H:%M:%S', '%-d %b %Y'],
  ['minute', every(utcMinute, [1, 5, 15, 30]), '%H:%M', '%-d %b %Y'],
  ['hour', every(utcHour, [1, 3, 6, 12]), '%H:%M', '%-d %b %Y'],
  ['day', [utcDay], '%-d %b', '%Y'],
  ['week', every(utcMonday, [1, 2]), '%-d %b', '%Y'],
  ['month', every(utcMonth, [1, 2, 3, 6]), '%b', '%Y'],
  ['year', every(utcYear, [1, 2, 5, 10, 50]), '%Y'],
];

/** Over this many years, month names only add noise. */
const YEARS_ENOUGH = 4;

/** Ever sparser sets of ticks that fall on calendar boundaries. The axis takes the first to fit. */
export function* timeTickChoices(
  categories: Category[],
  granularity: Granularity,
): Generator<TimeTick[]> {
  if (granularity === 'quarter' || granularity === 'year') {
    yield* namedTicks(categories, granularity);
  } else {
    // Bucket starts carry no time zone. Reading and printing them as UTC leaves them as written.
    const starts = categories.map(({ value }) => new Date(`${value?.slice(0, 19)}Z`));
    for (const [unit, intervals, text, context] of STEPS) {
      if (GRANULARITIES.indexOf(unit) < GRANULARITIES.indexOf(granularity)) continue;
      if (
        unit === 'month' &&
        utcYear.count(starts[0] ?? new Date(0), starts.at(-1) ?? new Date(0)) >= YEARS_ENOUGH
      )
        continue;
      for (const interval of intervals) {
        if (interval) yield calendarTicks(starts, interval, text, context);
      }
    }
  }
  yield categories.slice(0, 1).map(({ label }) => ({ at: 0, lines: [label] }));
}

/** Quarters and years may be fiscal, so they keep the names that they came with. */
function* namedTicks(categories: Category[], unit: 'quarter' | 'year'): Generator<TimeTick[]> {
  const firstQuarter = categories.findIndex(({ label }) => label.includes('Q1'));
  const origin = Math.max(0, firstQuarter);
  for (const step of unit === 'year' ? [1, 2, 5, 10, 20, 50] : [1, 2, 4, 8, 20, 40]) {
    const ticks = categories.flatMap(({ label }, at) =>
      (at - origin) % step === 0 ? [{ at, lines: [label] }] : [],
    );
    yield ticks;
    yield ticks.map(({ at, lines }) => ({ at, lines: lines.join().split(/ (.*)/, 2).reverse() }));
  }
}

function calendarTicks(
  starts: Date[],
  interval: TimeInterval,
  text: string,
  context?: string,
): TimeTick[] {
  const [textOf, contextOf] = [utcFormat(text), utcFormat(context ?? '')];
  let shown = '';
  return starts.flatMap((start, at) => {
    const boundary = interval.ceil(start);
    if (!(boundary.getTime() < (starts[at + 1]?.getTime() || start.getTime() + 1))) return [];
    const lines = [textOf(boundary)];
    if (contextOf(boundary) !== shown) lines.push((shown = contextOf(boundary)));
    return [{ at, lines }];
  });
}
