import type { Filter, MeasureColumn, QueryResult } from 'tessera-esg/registry';
import { oneOf } from './compute/axes';
import { columnOf, type Column } from './compute/column';
import { hasEarlier } from './compute/earlier';
import { ratioUnit, type Figure, type Figures } from './compute/figures';
import type { ReadStream } from './compute/readings';
import { telling } from './compute/survey';
import type { Table } from './compute/table';
import { idOf, type Key } from './compute/tallies';
import { kindOf, unitsOfKind } from './plan/conversions';
import { nameOf } from './plan/dimensions';
import { datesOf, type Span } from './plan/spans';
import type { Reader } from './store/reader';

const distinct = <T>(values: T[]): T[] => [...new Set(values)];

/** Groupings that are no part of a level's series, so that one series can be in several groups. */
const ACROSS_SERIES = [
  'dataSet',
  'contributor',
  'method',
  'event',
  'unit',
  'comparisonSet',
  'kpiCode',
];

async function totalOf(column: Column): Promise<Figure | undefined> {
  return (await column.under([])).get(idOf([]));
}

export async function describeColumn(
  reader: Reader,
  column: Column,
  { axes }: Table,
): Promise<MeasureColumn> {
  const { title, term, divisor } = column;
  const [above = [], below = []] = column.sides.map(({ streams }) => telling(streams));
  const total = await totalOf(column);
  const unitsIn = (streams: ReadStream[]): (string | null)[] =>
    distinct(streams.map(({ reading }) => reading.unit));
  const mixed = [above, below].find((streams) => unitsIn(streams).length > 1);
  const [unit = term.unit ?? null, per = null] = [unitsIn(above)[0], unitsIn(below)[0]];
  const hasSides = above.length > 0 && below.length > 0;

  const overTime = axes.some((axis) => 'buckets' in axis);
  const splitsSeries =
    overTime || axes.some(({ member }) => ACROSS_SERIES.includes(nameOf(member) ?? ''));
  const addsUp = ({ reading: { method }, period }: ReadStream): boolean =>
    method === 'sum' ||
    (method === 'level' && !splitsSeries) ||
    (method === 'standing' && !overTime) ||
    (method === 'count' && !(period && overTime));
  return {
    title,
    unit: mixed ? null : divisor ? (hasSides ? ratioUnit(column, unit, per).unit : null) : unit,
    goodDirection: directionOf(column, above),
    additive: !divisor && above.every(addsUp),
    total: total?.value ?? null,
    ...([term, ...term.within].some(({ source }) =>
      ['target', 'comparison_value'].includes(source),
    ) && { benchmark: true }),
    ...(column.earlier && { benchmark: true, earlier: true }),
    ...(total?.reason && { totalReason: total.reason }),
    ...(mixed && {
      mixedUnits: unitsIn(mixed).map((one) => ({
        unit: one,
        filter: filterFor(reader, one, mixed),
      })),
    }),
  };
}

function directionOf({ term }: Column, streams: ReadStream[]): MeasureColumn['goodDirection'] {
  if (term.ratio) return term.ratio.goodDirection;
  if (term.source === 'emissions') return 'down';
  if (term.source === 'count') return 'neutral';
  const [only = 'neutral', ...others] = distinct(
    streams.map(({ indicator }) => indicator.goodDirection),
  );
  if (others.length === 0) return only;
  // Solar power and recycling are good in place of the rest of their topic: its total should fall.
  const [topic, ...more] = distinct(streams.map(({ indicator }) => indicator.code?.split('.')[0]));
  return topic && more.length === 0 && ![only, ...others].includes('neutral') ? 'down' : 'neutral';
}

/** Where a column has several indicators, each one's own good direction, by its key. */
export function directionsByIndicator(column: Column): Map<Key, MeasureColumn['goodDirection']> {
  const streams = column.sides[0]?.streams ?? [];
  return new Map(
    streams.map((stream) => [String(stream.indicator.id), directionOf(column, [stream])]),
  );
}

/** Selects the records that are shown in this unit. */
function filterFor({ snapshot }: Reader, unit: string | null, streams: ReadStream[]): Filter {
  const own = streams.filter(({ reading }) => reading.unit === unit);
  const kinds = distinct(own.map((stream) => kindOf(stream.unit)));
  const byUnit = oneOf(
    'esg.unit',
    kinds.flatMap((kind) => unitsOfKind(snapshot.streams, kind)),
  );
  // A share is shown in % whatever unit its records have, so that alone may not tell them apart.
  if (streams.every((stream) => own.includes(stream) || !kinds.includes(kindOf(stream.unit))))
    return byUnit;
  return { and: [byUnit, oneOf('esg.kpi', distinct(own.map(({ indicator }) => indicator.name)))] };
}

/** The totals of an earlier range, for the measures whose records reach back to its start. */
export async function previousOf(
  reader: Reader,
  columns: Column[],
  span: Span,
): Promise<QueryResult['previous']> {
  const reach = await Promise.all(
    columns.map((column) => !column.earlier && hasEarlier(reader, column, span)),
  );
  if (!reach.includes(true)) return undefined;
  const totals = columns.map(async (column, at) => {
    if (!reach[at]) return null;
    const [before, now] = await Promise.all([
      columnOf(reader, column, span, []).then(totalOf),
      totalOf(column),
    ]);
    return before && (!now || now.unit === before.unit) ? before.value : null;
  });
  return { dateRange: datesOf(span), totals: await Promise.all(totals) };
}

/** The same for each row, of the measures that have an earlier figure. */
export function previousFigures(
  reader: Reader,
  columns: Column[],
  span: Span,
  { axes }: Table,
): Promise<(Figures | undefined)[]> {
  return Promise.all(
    columns.map(async (column) =>
      !column.earlier && (await hasEarlier(reader, column, span))
        ? (await columnOf(reader, column, span, axes)).figures
        : undefined,
    ),
  );
}
