import type { GroupingColumn, Query, QueryResult, ResultRow } from 'tessera-esg/registry';
import type { Axis } from './compute/axes';
import { byLabel, bySize, inTurn, otherLast, type TableRow } from './compute/order';
import { datesAcross } from './compute/survey';
import { streamsOf, tabulate, type Table } from './compute/table';
import { idOf, type Key } from './compute/tallies';
import {
  describeColumn,
  directionsByIndicator,
  previousFigures,
  previousOf,
} from './measure-columns';
import { bucketsAcross, type Buckets } from './plan/buckets';
import { nameOf } from './plan/dimensions';
import type { Plan } from './plan/plan';
import { datesOf, isBounded, spanOf } from './plan/spans';
import type { Reader } from './store/reader';

export const DEFAULT_LIMIT = 10_000;

export async function resultOf(
  reader: Reader,
  plan: Plan,
  { limit = DEFAULT_LIMIT, offset = 0 }: Query,
): Promise<QueryResult> {
  const table = await tabulate(reader, plan, offset + limit);
  const rows = table.rows.slice(offset, offset + limit);
  const shown = table.columns.slice(0, plan.shown);
  const [keys, measures, previous] = await Promise.all([
    Promise.all(table.axes.map((axis, at) => orderedKeys(axis, at, { plan, table, rows }))),
    Promise.all(shown.map((column) => describeColumn(reader, column, table))),
    plan.previous && previousOf(reader, shown, plan.previous),
  ]);
  const groupings = table.axes.map((axis, at): GroupingColumn => ({
    member: axis.member,
    title: axis.title,
    ...('buckets' in axis && { granularity: axis.buckets.granularity }),
    categories: (keys[at] ?? []).map(axis.category),
  }));

  const positions = keys.map((list) => new Map(list.map((key, at) => [key, at])));
  const withUnits = measures.some(({ mixedUnits }) => mixedUnits);
  const byLabels = table.axes.length > 0 && table.axes.every((axis) => !('buckets' in axis));
  const earlier =
    previous &&
    plan.previous &&
    byLabels &&
    (await previousFigures(reader, shown, plan.previous, table));
  const indicatorAxis = table.axes.findIndex(({ member }) => nameOf(member) === 'kpi');
  const directions = indicatorAxis < 0 ? [] : shown.map(directionsByIndicator);
  const toRow = (row: TableRow): ResultRow => {
    const figures = row.figures.slice(0, plan.shown);
    const own = directions.map((known) => known.get(row.keys[indicatorAxis] ?? null) ?? 'neutral');
    return {
      at: row.keys.map((key, at) => positions[at]?.get(key) ?? 0),
      values: figures.map((figure) => figure?.value ?? null),
      ...(withUnits && { units: figures.map((figure) => figure?.unit ?? null) }),
      ...(own.some((one, at) => one !== measures[at]?.goodDirection) && { goodDirections: own }),
      ...(earlier && {
        previous: earlier.map((column, at) => {
          const before = column?.get(idOf(row.keys));
          return before && before.unit === figures[at]?.unit ? before.value : null;
        }),
      }),
      ...(figures.some((figure) => figure?.reason) && {
        reasons: figures.map((figure) => figure?.reason ?? null),
      }),
    };
  };
  const present = table.columns.filter(({ earlier }) => !earlier);
  const streams = streamsOf(present);
  // A ratio with one side missing altogether has a figure on no date.
  const whole = present.filter(({ sides }) => sides.every((side) => side.streams.length > 0));
  const available = streams.every(({ records }) => records === 0) && datesAcross(streamsOf(whole));
  return {
    groupings,
    measures,
    rows: rows.map(toRow),
    dateRange: isBounded(plan.range) ? datesOf(plan.range) : null,
    truncated: offset + limit < table.rows.length,
    ...(previous && { previous }),
    ...(plan.previous &&
      present.length < table.columns.length && { earlierRange: datesOf(plan.previous) }),
    ...(available && { available }),
  };
}

interface Page {
  plan: Plan;
  table: Table;
  /** Those within the limit. */
  rows: TableRow[];
}

async function orderedKeys(axis: Axis, at: number, page: Page): Promise<Key[]> {
  const { plan, table, rows } = page;
  const present = [...new Set(rows.map(({ keys }) => keys[at] ?? null))];
  const own = plan.order.find((sort) => 'grouping' in sort && sort.grouping === at);
  const labels = byLabel(axis, own?.direction);
  if ('buckets' in axis)
    return unbroken(axis.buckets, present.map(Number), page).map(String).sort(labels);
  if (table.axes.length === 1) return present;
  if (own || plan.shown === 0) return present.sort(labels);

  const leads = at === table.axes.findIndex((one) => !('buckets' in one));
  const sort = leads ? plan.order.find((one) => 'measure' in one) : undefined;
  const sizes = await table.columns[sort?.measure ?? 0]?.under([at]);
  const sized = new Map(present.map((key) => [key, sizes?.get(idOf([key]))]));
  return present.sort(
    inTurn([otherLast, bySize((key) => sized.get(key), sort?.direction ?? 'desc'), labels]),
  );
}

/** Every bucket of the range, but none after today and the last record, or beyond the limit's rows. */
function unbroken(buckets: Buckets, present: number[], { plan, table, rows }: Page): number[] {
  const first = present.reduce((a, b) => Math.min(a, b), Infinity);
  const last = present.reduce((a, b) => Math.max(a, b), -Infinity);
  const occupied =
    present.length > 0
      ? { from: buckets.spanOf(first).from, until: buckets.spanOf(last).until }
      : undefined;
  const { span } = table;
  const hasEnd = [plan.range, ...plan.measures.map(({ term }) => term.selection.span)].some(
    ({ from, until }) => Number.isFinite(from) || Number.isFinite(until),
  );
  if (!span || !hasEnd || rows.length < table.rows.length) {
    return occupied ? bucketsAcross(buckets, occupied) : [];
  }
  const latest = Math.max(spanOf([plan.today, plan.today]).until, occupied?.until ?? -Infinity);
  return bucketsAcross(buckets, { from: span.from, until: Math.min(span.until, latest) });
}
