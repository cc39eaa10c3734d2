import type Big from 'big.js';
import type { NullReason } from 'tessera-esg/registry';
import { queryMessages as messages } from '../../../../contract/query';
import { Refusal } from '../../../platform/errors';
import { secondsOfDay } from '../plan/buckets';
import { Decimal, scaled } from '../plan/conversions';
import { byStream, inStreams } from '../sql';
import { paced } from './paced';
import { piecesOf, summedSource, type Pass } from './pieces';
import type { Method, Reading, ReadStream } from './readings';
import { SERIES_LABELS } from './set-targets';

export type Key = string | null;

/** The records under one combination of keys, so far as they have been added up. */
export interface Tally {
  keys: Key[];
  reading: Reading;
  amount: Big;
  records: number;
  /** Why they have no one value. */
  clash?: NullReason;
}

/** By `idOf` their keys. */
export type Tallies = Map<string, Tally>;

export const idOf = (keys: Key[]): string => JSON.stringify(keys);

export const MOST_GROUPS = 100_000;
/** The engine adds up more than these faster than we can. */
const MOST_TO_ROLL_UP = 4000;

/** The methods that need only the sum and the number of the records. */
const SUMMED: Method[] = ['sum', 'count', 'mean', 'share', 'ratio'];

/** A level's series: all of a record's labels. */
export const SERIES = ['indicator_id', ...SERIES_LABELS].join(', ');
export const LATEST_FIRST = 'closes DESC, date DESC, time DESC NULLS LAST, data_set_id DESC';

/** Whether a `standing` fact, cut to end at this second, still holds then. */
export const standsAt = (closes: string): string =>
  `(ongoing OR ${closes} <= ${secondsOfDay('last_date')})`;

export async function tally(pass: Pass, streams: ReadStream[]): Promise<Tallies> {
  const methods = [...new Set(streams.map(({ reading }) => reading.method))];
  const cut = pass.first
    ? `ORDER BY lower(CAST(k0 AS VARCHAR)), k0 LIMIT ${pass.first}`
    : `LIMIT ${MOST_GROUPS + 1}`;
  const answers = await Promise.all(
    methods.map(async (method) => {
      const alike = streams.filter(({ reading }) => reading.method === method);
      const { readings, numberOf } = numberReadings(alike);
      const sql = statement(pass, alike, method, byStream(alike, numberOf));
      return { readings, rows: await pass.reader.rows(`FROM (${sql}) ${cut}`) };
    }),
  );
  const tallies: Tallies = new Map();
  for (const { readings, rows } of answers) {
    if (rows.length > MOST_GROUPS) throw new Refusal(messages.tooManyGroups(MOST_GROUPS));
    await paced(rows, (row) => {
      const reading = readings[Number(row.reading)];
      if (!reading || !row.amount) return;
      const whole = scaled(Decimal(row.amount), ['1', row.divisor ?? '1']);
      add(tallies, {
        keys: pass.axes.map((_, column) => row[`k${column}`] ?? null),
        reading,
        amount: reading.method === 'median' ? whole.prec(15) : scaled(whole, reading.scale),
        records: Number(row.records),
      });
    });
  }
  return tallies;
}

/** Streams that read alike share a number, and the engine adds them up together. */
function numberReadings(streams: ReadStream[]): {
  readings: Reading[];
  numberOf: (stream: ReadStream) => number;
} {
  // A median cannot be put together from parts, so the engine converts its units.
  const nameOf = ({ reading }: ReadStream): string =>
    JSON.stringify(reading.method === 'median' ? { ...reading, scale: null } : reading);
  const distinct = new Map(streams.map((stream) => [nameOf(stream), stream.reading]));
  const names = [...distinct.keys()];
  return { readings: [...distinct.values()], numberOf: (stream) => names.indexOf(nameOf(stream)) };
}

function amountOf(streams: ReadStream[]): string {
  const column = streams[0]?.reading.column ?? 'value';
  const others = streams.filter(({ reading }) => reading.column !== column);
  const [other] = others;
  return other
    ? `CASE WHEN ${inStreams(others)} THEN ${other.reading.column} ELSE ${column} END`
    : column;
}

/** Gives the keys, `reading`, `records`, and an `amount` that is still to go over any `divisor`. */
function statement(pass: Pass, streams: ReadStream[], method: Method, number: string): string {
  const summed = SUMMED.includes(method) ? summedSource(pass) : undefined;
  const pieces = piecesOf(pass, streams, summed);
  const count = summed?.count() ?? 'count(*)';
  const amount = amountOf(streams);
  const keys = pass.axes.map((_, at) => `k${at}, `).join('');
  const grouped = (columns: string, source = pieces): string =>
    `SELECT ${keys} ${number} AS reading, ${count} AS records, ${columns} FROM ${source} GROUP BY ALL`;
  const series = `${keys} ${SERIES} ${pass.term.source === 'comparison_value' ? ', comparison_set' : ''}`;

  switch (method) {
    case 'count':
      return grouped(`${count} AS amount`);
    case 'sum':
      return streams.some(({ period }) => period)
        ? grouped(
            `sum(CAST(${amount} AS DECIMAL(38,${amount.includes('product') ? 16 : 10})) * part) AS amount, whole AS divisor`,
          )
        : grouped(`sum(${amount}) AS amount`);
    case 'level':
      return grouped(
        `sum(${amount}) AS amount`,
        `(FROM ${pieces} QUALIFY rank() OVER (PARTITION BY ${series} ORDER BY ${LATEST_FIRST}) = 1)`,
      );
    case 'standing':
      return grouped(`sum(CASE WHEN ${standsAt('closes')} THEN value ELSE 0 END) AS amount`);
    case 'distinct':
      return grouped('count(DISTINCT who) FILTER (value <> 0) AS amount');
    case 'weighted':
      return grouped(
        'sum(CAST(value AS DECIMAL(38,10)) * weight) AS amount, sum(weight) AS divisor',
      );
    case 'average':
      return grouped(
        `sum(CAST(${amount} AS DECIMAL(38,10)) * present) AS amount, readings * months AS divisor`,
        withPresence(pieces, series, `${keys} indicator_id`),
      );
    case 'median': {
      const scale = byStream(streams, ({ reading }) =>
        scaled(Decimal(1), reading.scale).toExponential(),
      );
      return grouped(`median(CAST(${amount} AS DOUBLE) * CAST(${scale} AS DOUBLE)) AS amount`);
    }
    default:
      return grouped(`sum(${amount}) AS amount`);
  }
}

/**
 * Adds each series' number of `readings`, and in how many of the `months` that any series of its
 * indicator reports it was `present`. It is absent from one of its own intervals before its first
 * reading and after its last, so a site that opens in July counts for half the year and one that
 * reports quarterly for all of it. Readings of one month show no interval, and hold throughout.
 */
export function withPresence(pieces: string, series: string, peers: string): string {
  const month = '(year(date) * 12 + month(date))';
  const interval = '(own_last - own_first) / (own_months - 1)';
  const isPresent = `own_months = 1 OR (m > own_first - ${interval} AND m < own_last + ${interval})`;
  return `(SELECT *, len(reported) AS months, len(list_filter(reported, lambda m: ${isPresent})) AS present
    FROM (SELECT *, count(DISTINCT (date, time, data_set_id)) OVER own AS readings,
        count(DISTINCT ${month}) OVER own AS own_months,
        min(${month}) OVER own AS own_first, max(${month}) OVER own AS own_last,
        list(DISTINCT ${month}) OVER (PARTITION BY ${peers}) AS reported
      FROM ${pieces} WINDOW own AS (PARTITION BY ${series})))`;
}

function add(tallies: Tallies, next: Tally): void {
  const id = idOf(next.keys);
  const known = tallies.get(id);
  if (!known) return void tallies.set(id, next);
  const clashes = [known.clash, next.clash, clashOf(known.reading, next.reading)];
  tallies.set(id, {
    ...known,
    amount: known.amount.plus(next.amount),
    records: known.records + next.records,
    clash: CLASHES.find((one) => clashes.includes(one)),
  });
}

const CLASHES: NullReason[] = ['mixedUnits', 'mixedMeanings', 'mixedComparisons'];

function clashOf(a: Reading, b: Reading): NullReason | undefined {
  if (a.unit !== b.unit) return 'mixedUnits';
  if (a.method !== b.method || a.ratioId !== b.ratioId) return 'mixedMeanings';
  return a.comparisonSet === b.comparisonSet ? undefined : 'mixedComparisons';
}

/** Whether adding tallies up gives just what another pass over the records would. */
export function canRollUp(tallies: Tallies, streams: ReadStream[]): boolean {
  return (
    tallies.size <= MOST_TO_ROLL_UP &&
    streams.every(
      ({ reading: { method }, period }) => method === 'sum' || (!period && SUMMED.includes(method)),
    )
  );
}

export function rollUp(tallies: Tallies, kept: number[]): Tallies {
  const coarser: Tallies = new Map();
  for (const one of tallies.values())
    add(coarser, { ...one, keys: kept.map((at) => one.keys[at] ?? null) });
  return coarser;
}
