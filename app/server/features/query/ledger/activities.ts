import type { Book } from '../../../../contract/carbon-book';
import {
  cadenceOf,
  isMoney,
  mayEmit,
  streamsBySite,
  unusualSites,
  type Activity,
  type Cadence,
  type Policy,
} from '../../accounting';
import { emissionsOf, kindOf } from '../plan/conversions';
import { allOf, anyOf, inStreams, isIn, not, type Row } from '../sql';
import type { Names, Stream } from '../store/snapshot';
import { summaryOf, type RollUps } from '../store/summaries';
import { numberOf } from './numbers';
import { ACTIVITY_KEYS, readsOf, withKeys, type Among, type KeyColumns, type Reads } from './reads';
import { inOrder, ruleSql } from './rules';
import { partiesOf, type Parties } from './suppliers';

export interface Source extends Among {
  names: Names;
  rollUps?: RollUps;
}

/** The records as activities, with the way back from each activity to its records. */
export interface Activities extends Reads {
  activities: Activity[];
  /** Selects the `rule`, `site` and `party` of a record. With its `activity_key`, they name its activity. */
  keySql: string;
  keyColumns: KeyColumns;
}

/** The `site` of records whose sites are not told apart. */
const POOLED = -1;
const KG_IN_A_TONNE = 1000;

/** Spend is dated when it is paid, which says nothing of the days that it is for. */
function cadenceIn(row: Row, { period, unit }: Stream): Cadence {
  if (period) return { step: 'period' };
  if (row.method === 'spend' || isMoney(unit) || Number(row.site) === POOLED)
    return { step: 'irregular' };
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

/**
 * Sites are told apart only where that can matter: the register's unusual ones, and all sites of a stream
 * that turns out to need it. Otherwise a million rows make tens of thousands of activities.
 */
export async function activitiesOf(source: Source, policy: Policy): Promise<Activities> {
  const parties = await partiesOf(source, policy.supplierNames);
  const pooled = await grouped(source, policy.book, [], parties);
  const bySite = streamsBySite(pooled.activities, policy);
  return bySite.length > 0 ? grouped(source, policy.book, bySite, parties) : pooled;
}

async function grouped(
  source: Source,
  book: Book,
  bySite: number[],
  parties: Parties,
): Promise<Activities> {
  const { names, rows } = source;
  const apart = anyOf([isIn('stream', bySite), isIn('location_id', unusualSites(book))]);
  const rule = ruleSql(book, names);
  const keysAt = (site: string): string =>
    `${rule} AS rule, ${site} AS site, ${parties.partySql} AS party`;
  const keySql = keysAt(`CASE WHEN ${apart} THEN coalesce(location_id, 0) ELSE ${POOLED} END`);
  const keys = `${ACTIVITY_KEYS}, stream, method, scope, named_factor, party_name, figure_in, figure_category`;
  const accounted = `(${inStreams(streamsToAccountFor(names, book))} OR named_factor IS NOT NULL)`;
  const daysIn = (records: string, ofKeys: string, only: string[]): string =>
    `SELECT ${keys}, CASE WHEN site <> ${POOLED} THEN date END AS day, min(date) AS first,
      max(last_date) AS last, coalesce(min(time) < max(time), false) AS timed
    FROM ${withKeys(withKeys(records, ofKeys), parties.columnsSql)}
    WHERE ${allOf([accounted, ...only])} GROUP BY ALL`;
  // Of pooled sites only the first and last day matter, which a roll-up knows.
  const by = [rule, apart, parties.partySql, parties.columnsSql];
  const summary = summaryOf(source, { by: [...by, 'activity_key, method, scope, named_factor'] });
  const days = summary
    ? `${daysIn(summary, keysAt(`${POOLED}`), [not(apart)])} UNION ALL ${daysIn(source.records, keySql, [apart])}`
    : daysIn(source.records, keySql, []);
  const found = await rows(`
    SELECT ${keys}, ${numberOf('min(first)')} AS first, ${numberOf('max(last)')} AS last,
      -- Readings on most days, or at several times of one, need no closer look.
      CASE WHEN NOT bool_or(timed) AND (count(*) < 9 OR count(*) * 2 < max(day) - min(day))
        THEN array_to_string(list_sort(list(${numberOf('day')})), ',') END AS dates
    FROM (${days})
    GROUP BY ${keys} ORDER BY stream, site, activity_key, rule, party`);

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
        location: Number(row.site) > 0 ? Number(row.site) : null,
        method: row.method ?? null,
        scope: row.scope ? Number(row.scope) : null,
        named: row.named_factor ?? null,
        rule: rules[Number(row.rule) - 1],
        supplier: parties.supplierIn(row),
        days: { from: Number(row.first), to: Number(row.last) },
        cadence: cadenceIn(row, stream),
      },
    ];
  });
  const keyColumns: KeyColumns = {
    activity_key: ['UBIGINT', ({ activity }) => found[activity.id]?.activity_key ?? null],
    rule: ['INTEGER', ({ activity }) => found[activity.id]?.rule ?? null],
    site: ['INTEGER', ({ activity }) => found[activity.id]?.site ?? null],
    party: ['UBIGINT', ({ activity }) => found[activity.id]?.party ?? null],
  };

  return { activities, keySql, keyColumns, ...readsOf(source, keySql, keyColumns) };
}
