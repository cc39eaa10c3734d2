import { daysIn } from 'tessera-esg/registry';
import { bucketsOf } from '../plan/buckets';
import { laggedBuckets, type Lag } from '../plan/earlier';
import { ALWAYS, DAY, datesOf, secondsOf, type Span } from '../plan/spans';
import type { Reader } from '../store/reader';
import type { Axis } from './axes';
import { columnOf, type Column, type SurveyedMeasure } from './column';
import type { Figures } from './figures';
import { datesAcross, grainOf, survey } from './survey';

/**
 * A measure's earlier figures, under the keys of the present ones. Records that start late in that
 * range still answer for their own dates, but give no figure for the whole of it.
 */
export async function earlierColumn(
  reader: Reader,
  measure: SurveyedMeasure,
  lag: Lag | undefined,
  axes: Axis[],
): Promise<Column> {
  const whole = lag !== undefined && (await hasEarlier(reader, measure, lag.previous));
  async function figuresUnder(over: Axis[]): Promise<Figures> {
    if (!lag || (!whole && !over.some((axis) => 'buckets' in axis))) return new Map();
    let span = ALWAYS;
    const lagged = over.map((axis): Axis => {
      if (!('buckets' in axis)) return axis;
      const moved = laggedBuckets(axis.buckets, lag);
      if (moved.span.until < span.until) span = moved.span;
      return { ...axis, buckets: moved.buckets };
    });
    return (await columnOf(reader, measure, span, lagged)).figures;
  }
  return {
    ...measure,
    figures: await figuresUnder(axes),
    under: (kept) => figuresUnder(axes.filter((_, at) => kept.includes(at))),
  };
}

export async function hasEarlier(
  reader: Reader,
  { sides }: SurveyedMeasure,
  span: Span,
): Promise<boolean> {
  const each = await Promise.all(sides.map((side) => reachesBack(reader, side, span)));
  return each.every(Boolean);
}

/**
 * Records may start a week late, a tenth of the range, or anywhere in their own first bucket. Those
 * from over a year before it do not show that anyone was still reporting.
 */
async function reachesBack(
  reader: Reader,
  { term, streams }: SurveyedMeasure['sides'][number],
  span: Span,
): Promise<boolean> {
  const [first] = datesAcross(streams) ?? [];
  const start = first ? secondsOf(first) : Infinity;
  if (start >= span.until) return false;
  const from = span.from - 366 * DAY;
  const until = Math.min(
    span.until,
    span.from + (Math.floor(Math.max(7, daysIn(datesOf(span)) / 10)) + 1) * DAY,
  );
  const startsBy = async (end: number): Promise<boolean> => {
    if (start >= from) return start < end;
    return (await survey(reader, term, { from, until: end })).some(({ records }) => records > 0);
  };
  if (await startsBy(until)) return true;
  const buckets = bucketsOf(
    await grainOf(
      reader,
      streams.filter(({ period }) => !period),
    ),
  );
  return startsBy(buckets.spanOf(buckets.numberAt(span.from)).until);
}
