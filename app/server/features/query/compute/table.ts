import { setImmediate } from 'node:timers/promises';
import { defaultGranularity, type Granularity } from 'tessera-esg/registry';
import { bucketsAcross, bucketsOf } from '../plan/buckets';
import { chooseUnits } from '../plan/conversions';
import { lagOf } from '../plan/earlier';
import { leavesOf } from '../plan/filters';
import { termsOf } from '../plan/measures';
import { rangeOf, type Plan, type PlannedGrouping } from '../plan/plan';
import { datesOf, isBounded, overlap, spanOf, type Span } from '../plan/spans';
import type { Reader } from '../store/reader';
import {
  labelAxis,
  OTHER,
  remembering,
  timeAxis,
  topAxis,
  unitAxis,
  type Axis,
  type LabelAxis,
} from './axes';
import { columnOf, surveyMeasure, type Column, type SurveyedMeasure } from './column';
import { earlierColumn } from './earlier';
import { byLabel, bySize, inTurn, rowTest, sortRows, type TableRow } from './order';
import type { ReadStream } from './readings';
import { coarsest, datesAcross, grainOf, telling } from './survey';
import type { Key } from './tallies';

/** A list up to this long is sorted whole, with its numbers in their natural order. */
const WHOLE_LIST = 5000;

/** A query's exact figures, before they take the shape of either API. */
export interface Table {
  axes: Axis[];
  columns: Column[];
  /** Filtered and in order, but not yet limited. */
  rows: TableRow[];
  /** The time that the axes run across. Undefined for an open range without records. */
  span?: Span;
}

/** With `wanted`, a plain list of values may stop short, though only after that many. */
export async function tabulate(reader: Reader, plan: Plan, wanted?: number): Promise<Table> {
  const tests = plan.having.map((filter) => rowTest(filter, plan.positions));
  const measures = await Promise.all(
    plan.measures.map((one) => surveyMeasure(reader, one, rangeOf(one, plan))),
  );
  const span = spanAcross(plan, measures);
  const axes = await Promise.all(
    plan.groupings.map((one) => axisOf(one, { reader, plan, measures, span }).then(remembering)),
  );
  const first =
    wanted !== undefined && isPlainList(plan) ? Math.max(wanted + 1, WHOLE_LIST) : undefined;
  const lag = plan.previous && lagOf(plan.range, plan.previous);
  const columns = await Promise.all(
    measures.map((one) =>
      one.earlier
        ? earlierColumn(reader, one, lag, axes)
        : columnOf(reader, one, plan.range, axes, first),
    ),
  );
  await setImmediate();

  const keysById = new Map<string, Key[]>();
  for (const { figures } of columns) for (const [id, { keys }] of figures) keysById.set(id, keys);
  const withoutOther = plan.groupings.flatMap((one, at) =>
    'other' in one && !one.other ? [at] : [],
  );
  // Where the top few were picked among those that pass, Other holds only such values.
  const passes = (row: TableRow): boolean =>
    (filtersBeforeTop(plan) && row.keys[0] === OTHER) || tests.every((test) => test(row));
  const rows = [...keysById]
    .map(([id, keys]) => ({ keys, figures: columns.map(({ figures }) => figures.get(id)) }))
    .filter((row) => withoutOther.every((at) => row.keys[at] !== OTHER) && passes(row));
  await setImmediate();
  return { axes, columns, rows: sortRows(rows, plan, axes), span };
}

/** Each value of a lone grouping can be put to a filter on the first measure before any is cut. */
function filtersBeforeTop({ groupings, having, positions }: Plan): boolean {
  const onFirst = having.flatMap(leavesOf).every(({ member }) => positions.get(member) === 0);
  return groupings.length === 1 && onFirst;
}

/** The values of one text column, such as the choices of a filter. There may be a million. */
function isPlainList({ shown, order, having, groupings: [only, ...others] }: Plan): boolean {
  const isText = only !== undefined && 'dimension' in only && !only.dimension.entries && !only.top;
  return isText && shown + order.length + having.length + others.length === 0;
}

export function streamsOf(measures: SurveyedMeasure[]): ReadStream[] {
  return measures.flatMap(({ sides }) => sides.flatMap(({ streams }) => streams));
}

/** The range, narrowed by date filters. The records stand in for an end that is open. */
function spanAcross({ range }: Plan, all: SurveyedMeasure[]): Span | undefined {
  const measures = all.filter(({ earlier }) => !earlier);
  if (measures.length === 0) return isBounded(range) ? range : undefined;
  const spans = measures.flatMap(termsOf).map(({ selection }) => overlap(range, selection.span));
  const from = Math.min(...spans.map((span) => span.from));
  const until = Math.max(...spans.map((span) => span.until));
  const dates = datesAcross(streamsOf(measures));
  const data = dates && spanOf(dates);
  const [first, last] = [
    Number.isFinite(from) ? from : data?.from,
    Number.isFinite(until) ? until : data?.until,
  ];
  return first !== undefined && last !== undefined && first < last
    ? { from: first, until: last }
    : undefined;
}

interface Setting {
  reader: Reader;
  plan: Plan;
  measures: SurveyedMeasure[];
  span?: Span;
}

async function axisOf(grouping: PlannedGrouping, setting: Setting): Promise<Axis> {
  const { reader, plan, measures, span } = setting;
  if ('granularity' in grouping) {
    const granularity =
      grouping.granularity === 'auto' ? await suitedGranularity(setting) : grouping.granularity;
    const buckets = bucketsOf(granularity, plan.yearStart);
    // The engine cuts each period into buckets, so too many of them are refused first.
    const periods = datesAcross(streamsOf(measures).filter(({ period }) => period));
    if (span && periods) bucketsAcross(buckets, overlap(span, spanOf(periods)));
    return timeAxis(grouping.member, buckets);
  }
  let axis = labelAxis(grouping.member, grouping.dimension);
  if (grouping.dimension.name === 'unit' && plan.shown > 0) {
    axis = unitAxis(axis, reader.snapshot.streams, unitsShown(measures));
  }
  return grouping.top ? cutToTop(axis, grouping.top, grouping.smallest, setting) : axis;
}

/** For each kind, the unit of the first measure that has it. */
function unitsShown(measures: SurveyedMeasure[]): Map<string, string | null> {
  const choices = measures
    .flatMap(({ sides }) => sides)
    .flatMap(({ term, streams }) => {
      const own = term.unit && term.source !== 'emissions' ? term.unit : undefined;
      return [...chooseUnits(telling(streams))].map(([kind, unit]) => [kind, own ?? unit] as const);
    });
  return new Map(choices.reverse());
}

async function suitedGranularity({ reader, measures, span }: Setting): Promise<Granularity> {
  const sides = measures.flatMap((measure) => measure.sides);
  const grains = await Promise.all(sides.map(({ streams }) => grainOf(reader, telling(streams))));
  return coarsest([span ? defaultGranularity(datesOf(span)) : 'month', ...grains]);
}

async function cutToTop(
  axis: LabelAxis,
  top: number,
  smallest: boolean | undefined,
  { reader, plan, measures: [first, ...others] }: Setting,
): Promise<Axis> {
  if (!first) return axis;
  const labels = byLabel(remembering(axis));
  const { figures } = await columnOf(reader, first, rangeOf(first, plan), [axis]);
  const ranked = [...figures.values()]
    .map((figure) => ({ key: figure.keys[0] ?? null, figure }))
    .sort(
      inTurn([
        bySize(({ figure }) => figure, smallest ? 'asc' : 'desc'),
        (a, b) => labels(a.key, b.key),
      ]),
    );
  const tests = filtersBeforeTop(plan)
    ? plan.having.map((one) => rowTest(one, plan.positions))
    : [];
  const passing = ranked.filter(({ key, figure }) =>
    tests.every((test) => test({ keys: [key], figures: [figure] })),
  );
  if (ranked.length === 0 || (tests.length > 0 && passing.length <= top)) return axis;
  // A lone measure with nothing to gather has no Other, and the pass just made can serve again.
  if (ranked.length <= top && others.length === 0 && first.sides.length === 1) return axis;
  // Those that fail keep their own keys, so that the filter drops them and Other leaves them out.
  const folded = new Set(passing.slice(top));
  return topAxis(
    axis,
    ranked.filter((one) => !folded.has(one)).map(({ key }) => key),
  );
}
