import type { Activity, Amount, Days, Records, Selected } from '../../accounting';
import type { Row } from '../sql';
import { numberOf, tableOf, type Cell } from './numbers';

export const ACTIVITY_KEYS = 'activity_key, rule, site, party';

/** Those four as columns of a table of things that have an activity. */
export type KeyColumns = Record<
  'activity_key' | 'rule' | 'site' | 'party',
  [string, (of: { activity: Activity }) => Cell]
>;

export interface Among {
  /** A subquery. */
  records: string;
  rows(sql: string): Promise<Row[]>;
}

/** Location 0 is the records that have none. */
export type LabelledAmount = Amount & { label: string | null; days: Days; locations: number[] };

export interface Reads extends Omit<Records, 'activities'> {
  /** The amounts among these records, by the value of `key`, which may be any of their labels. */
  amountsBy(
    among: Among,
    selected: Selected[],
    key?: string,
  ): Promise<(one: Selected) => LabelledAmount[]>;
}

const NONE: Amount = { value: 0, product: 0, records: 0 };

export const withKeys = (records: string, keySql: string): string =>
  `(SELECT *, ${keySql} FROM ${records})`;

/** The dates and amounts of activities' records. */
export function readsOf(source: Among, keySql: string, keyColumns: KeyColumns): Reads {
  async function datesOf(wanted: Activity[]): Promise<Map<number, Days[]>> {
    const dates = new Map(wanted.map(({ id }): [number, Days[]] => [id, []]));
    if (wanted.length === 0) return dates;
    const table = tableOf(
      wanted.map((activity) => ({ activity })),
      { ...keyColumns, id: ['INTEGER', ({ activity }) => activity.id] },
    );
    const inTurn = 'PARTITION BY id ORDER BY date, last_date ROWS BETWEEN UNBOUNDED PRECEDING AND';
    const runs = await source.rows(`
      SELECT id, ${numberOf('min(date)')} AS first, ${numberOf('max(last_date)')} AS last FROM (
        SELECT *, count_if(opens) OVER (${inTurn} CURRENT ROW) AS run FROM (
          SELECT *, coalesce(date > max(last_date) OVER (${inTurn} 1 PRECEDING) + 1, true) AS opens
          FROM (SELECT DISTINCT id, date, last_date FROM ${withKeys(source.records, keySql)} JOIN ${table} USING (${ACTIVITY_KEYS}))
      )) GROUP BY id, run`);
    for (const { id, first, last } of runs)
      dates.get(Number(id))?.push({ from: Number(first), to: Number(last) });
    return dates;
  }

  const amountsBy: Reads['amountsBy'] = async (among, selected, key = 'NULL') => {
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
            ${summed('value')}, ${summed('product')}, min(${first}) AS first, max(${last}) AS last,
            string_agg(DISTINCT coalesce(location_id, 0), ',') AS locations
          FROM ${withKeys(among.records, keySql)} JOIN ${table} USING (${ACTIVITY_KEYS})
          WHERE ${opens} <= till AND ${closes} >= since GROUP BY 1, 2`);
    const amounts = distinct.map((): LabelledAmount[] => []);
    for (const row of sums) {
      amounts[Number(row.position)]?.push({
        label: row.label ?? null,
        value: Number(row.value),
        product: Number(row.product),
        records: Number(row.records),
        days: { from: Number(row.first), to: Number(row.last) },
        locations: row.locations?.split(',').map(Number) ?? [],
      });
    }
    const byName = new Map(distinct.map((one, at) => [nameOf(one), amounts[at]]));
    return (one) => byName.get(nameOf(one)) ?? [];
  };

  async function amountsOf(selected: Selected[]): Promise<(one: Selected) => Amount> {
    const labelled = await amountsBy(source, selected);
    return (one) => labelled(one)[0] ?? NONE;
  }

  return { datesOf, amountsOf, amountsBy };
}
