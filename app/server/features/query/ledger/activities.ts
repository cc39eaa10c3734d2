import type { Book } from '../../../../contract/carbon-book';
import {
  cadenceOf,
  isMoney,
  mayEmit,
  type Activity,
  type Amount,
  type Cadence,
  type Days,
  type Records,
  type Selected,
} from '../../accounting';
import { emissionsOf, kindOf } from '../plan/conversions';
import { inStreams, type Row } from '../sql';
import type { Names, Stream } from '../store/snapshot';
import { numberOf, tableOf, type Cell } from './numbers';
import { inOrder, ruleSql } from './rules';

export interface Source {
  names: Names;
  /** A subquery. */
  records: string;
  rows(sql: string): Promise<Row[]>;
}

/** The records as activities, with the way back from each activity to its records. */
export interface Activities extends Records {
  /** The `rule` of a record. With its `activity_key`, that names its activity. */
  ruleSql: string;
  /** Those two as columns of a table of things that have an activity. */
  keyColumns: Record<'activity_key' | 'rule', [string, (of: { activity: Activity }) => Cell]>;
  /** The amounts among these records, by the value of `key`, which may be any of their labels. */
  amountsBy(
    among: Omit<Source, 'names'>,
    selected: Selected[],
    key?: string,
  ): Promise<(one: Selected) => LabelledAmount[]>;
}

export type LabelledAmount = Amount & { label: string | null; days: Days };

const KG_IN_A_TONNE = 1000;
const NONE: Amount = { value: 0, product: 0, records: 0 };

/** Spend is dated when it is paid, which says nothing of the days that it is for. */
function cadenceIn(row: Row, { period, unit }: Stream): Cadence {
  if (period) return { step: 'period' };
  if (row.method === 'spend' || isMoney(unit)) return { step: 'irregular' };
  return row.dates ? cadenceOf(row.dates.split(',').map(Number)) : { step: 'day' };
}

function ownOf(stream: Stream): Activity['own'] {
  const { column, scale } = emissionsOf(stream) ?? {};
  return column && scale && { column, toKg: (Number(scale[0]) * KG_IN_A_TONNE) / Number(scale[1]) };
}

function streamsToAccountFor({ streams }: Names, { rules }: Book): Stream[] {
  const decided = new Set([
    ...rules.map(({ indicator }) => indicator),
    ...streams.filter(emissionsOf).map(({ indicator }) => indicator.id),
  ]);
  return streams.filter((stream) => {
    const { indicator, unit } = stream;
    if (kindOf(unit) === 'emissions') return emissionsOf(stream);
    const isEnergy = indicator.aggregation === 'sum' && kindOf(unit) === 'energy';
    return isEnergy || decided.has(indicator.id) || mayEmit(indicator, unit);
  });
}

export async function activitiesOf(source: Source, book: Book): Promise<Activities> {
  const { names, rows } = source;
  const rule = ruleSql(book, names);
  const withRule = (records: string): string => `(SELECT *, ${rule} AS rule FROM ${records})`;
  const ruled = withRule(source.records);
  const keys = 'activity_key, rule, stream, location_id, method, scope, named_factor';
  const found = await rows(`
    SELECT ${keys}, ${numberOf('min(date)')} AS first, ${numberOf('max(last)')} AS last,
      -- Readings on most days, or at several times of one, need no closer look.
      CASE WHEN NOT bool_or(timed) AND (count(*) < 9 OR count(*) * 2 < max(date) - min(date))
        THEN array_to_string(list_sort(list(${numberOf('date')})), ',') END AS dates
    FROM (SELECT ${keys}, date, max(last_date) AS last,
        coalesce(min(time) < max(time), false) AS timed FROM ${ruled}
      WHERE ${inStreams(streamsToAccountFor(names, book))} OR named_factor IS NOT NULL GROUP BY ALL)
    GROUP BY ${keys} ORDER BY stream, location_id, activity_key, rule`);

  const rules = inOrder(book.rules);
  const streams = new Map(
    names.streams.map((stream) => [String(stream.id), { ...stream, own: ownOf(stream) }]),
  );
  const activities = found.flatMap((row, id): Activity[] => {
    const stream = streams.get(row.stream ?? '');
    if (!stream || (kindOf(stream.unit) === 'emissions' && !stream.own)) return [];
    return [
      {
        id,
        stream: stream.id,
        indicator: stream.indicator,
        unit: stream.unit,
        own: stream.own,
        location: row.location_id ? Number(row.location_id) : null,
        method: row.method ?? null,
        scope: row.scope ? Number(row.scope) : null,
        named: row.named_factor ?? null,
        rule: rules[Number(row.rule) - 1],
        days: { from: Number(row.first), to: Number(row.last) },
        cadence: cadenceIn(row, stream),
      },
    ];
  });
  const keyColumns: Activities['keyColumns'] = {
    activity_key: ['UBIGINT', ({ activity }) => found[activity.id]?.activity_key ?? null],
    rule: ['INTEGER', ({ activity }) => found[activity.id]?.rule ?? null],
  };

  async function datesOf(wanted: Activity[]): Promise<Map<number, Days[]>> {
    const dates = new Map(wanted.map(({ id }): [number, Days[]] => [id, []]));
    if (wanted.length === 0) return dates;
    const table = tableOf(
      wanted.map((activity) => ({ activity })),
      { ...keyColumns, id: ['INTEGER', ({ activity }) => activity.id] },
    );
    const inTurn = 'PARTITION BY id ORDER BY date, last_date ROWS BETWEEN UNBOUNDED PRECEDING AND';
    const runs = await rows(`
      SELECT id, ${numberOf('min(date)')} AS first, ${numberOf('max(last_date)')} AS last FROM (
        SELECT *, count_if(opens) OVER (${inTurn} CURRENT ROW) AS run FROM (
          SELECT *, coalesce(date > max(last_date) OVER (${inTurn} 1 PRECEDING) + 1, true) AS opens
          FROM (SELECT DISTINCT id, date, last_date FROM ${ruled} JOIN ${table} USING (activity_key, rule))
      )) GROUP BY id, run`);
    for (const { id, first, last } of runs)
      dates.get(Number(id))?.push({ from: Number(first), to: Number(last) });
    return dates;
  }

  const amountsBy: Activities['amountsBy'] = async (among, selected, key = 'NULL') => {
    const nameOf = ({ activity, window }: Selected): string =>
      `${activity.id} ${window.from} ${window.to}`;
    const distinct = [...new Map(selected.map((one) => [nameOf(one), one])).values()];
    const table = tableOf(distinct, {
      ...keyColumns,
      position: ['INTEGER', (_, at) => at],
      since: ['INTEGER', ({ window }) => window.from],
      till: ['INTEGER', ({ window }) => window.to],
    });
    const [opens, closes] = [numberOf('date'), numberOf('last_date')];
    const [first, last] = [`greatest(${opens}, since)`, `least(${closes}, till)`];
    const summed = (column: string): string =>
      `sum(CAST(${column} AS DOUBLE) * (${last} - ${first} + 1) / (last_date - date + 1)) AS ${column}`;
    const sums =
      distinct.length === 0
        ? []
        : await among.rows(`SELECT position, CAST(${key} AS VARCHAR) AS label, count(*) AS records,
            ${summed('value')}, ${summed('product')}, min(${first}) AS first, max(${last}) AS last
          FROM ${withRule(among.records)} JOIN ${table} USING (activity_key, rule)
          WHERE ${opens} <= till AND ${closes} >= since GROUP BY 1, 2`);
    const amounts = distinct.map((): LabelledAmount[] => []);
    for (const row of sums) {
      amounts[Number(row.position)]?.push({
        label: row.label ?? null,
        value: Number(row.value),
        product: Number(row.product),
        records: Number(row.records),
        days: { from: Number(row.first), to: Number(row.last) },
      });
    }
    const byName = new Map(distinct.map((one, at) => [nameOf(one), amounts[at]]));
    return (one) => byName.get(nameOf(one)) ?? [];
  };

  async function amountsOf(selected: Selected[]): Promise<(one: Selected) => Amount> {
    const labelled = await amountsBy(source, selected);
    return (one) => labelled(one)[0] ?? NONE;
  }

  return { activities, ruleSql: rule, keyColumns, datesOf, amountsOf, amountsBy };
}
