import { GRANULARITIES, type DateRange, type Granularity } from 'tessera-esg/registry';
import { inRange } from '../plan/filters';
import type { Term } from '../plan/measures';
import { overlap, type Span } from '../plan/spans';
import { allOf } from '../sql';
import type { Reader } from '../store/reader';
import type { Stream } from '../store/snapshot';
import { sourceOf } from '../store/summaries';
import { recordsFor } from './set-targets';

export interface FoundStream extends Stream {
  /** How many records lie in the range. */
  records: number;
  /** The first and last day of its records, in the range or not. */
  dates: DateRange;
}

/** Holds for the records that a term takes, whatever their date. */
export function conditionsOf(term: Term): string[] {
  const needed = [term, ...term.within].flatMap(({ source }) =>
    source === 'comparison_value' || source === 'target' ? `${source} IS NOT NULL` : [],
  );
  return [...term.selection.conditions, ...needed];
}

/** A first pass, for which streams a term meets. Those decide its units and its statements. */
export async function survey(reader: Reader, term: Term, range: Span): Promise<FoundStream[]> {
  if (term.streams.length === 0) return [];
  const counted = allOf(inRange(term.selection, range));
  const wanted = { by: term.selection.conditions, within: overlap(range, term.selection.span) };
  const { from, count } = sourceOf(reader, wanted, recordsFor(reader, term));
  // The streams are picked afterwards, so that measures with the same filters share this pass.
  const rows = await reader.rows(
    `SELECT stream, ${count(counted)} AS records, min(date) AS first, max(last_date) AS last
     FROM ${from} WHERE ${allOf(conditionsOf(term))} GROUP BY stream`,
  );
  const byId = new Map(rows.map((row) => [Number(row.stream), row]));
  return term.streams.flatMap((stream): FoundStream[] => {
    const { records, first, last } = byId.get(stream.id) ?? {};
    return first && last ? [{ ...stream, records: Number(records), dates: [first, last] }] : [];
  });
}

/** The streams with records in the range, or all of them when it is empty. */
export function telling<S extends FoundStream>(streams: S[]): S[] {
  const present = streams.filter(({ records }) => records > 0);
  return present.length > 0 ? present : streams;
}

export function datesAcross(streams: { dates: DateRange }[]): DateRange | undefined {
  const all = streams.flatMap(({ dates }) => dates).sort();
  const [first, last] = [all[0], all.at(-1)];
  return first && last ? [first, last] : undefined;
}

export function coarsest(granularities: Granularity[]): Granularity {
  return GRANULARITIES.findLast((one) => granularities.includes(one)) ?? 'day';
}

/** The finest grouping by date that the records of any of these streams' indicators support. */
export async function grainOf(reader: Reader, streams: Stream[]): Promise<Granularity> {
  const { snapshot } = reader;
  if (snapshot.cube) return 'day';
  const { from } = sourceOf(reader, { by: ['indicator_id', 'date', 'last_date'], anyStream: true });
  const rows = await reader.rows(
    `WITH days AS (
       SELECT indicator_id, last_date > date AS period, date, last_date, max(time) > TIME '00:00' AS timed
       FROM ${from} GROUP BY ALL
     ), steps AS (
       SELECT *, date - lag(date) OVER (PARTITION BY indicator_id, period ORDER BY date) AS gap FROM days
     )
     SELECT indicator_id, period, CASE
       WHEN period THEN quantile_disc(last_date - date + 1, 0.5)
       WHEN bool_or(timed) THEN 0
       WHEN count(*) = count(DISTINCT date_trunc('month', date)) THEN greatest(min(gap), 28)
       ELSE least(min(gap), 7) END AS days
     FROM steps GROUP BY indicator_id, period`,
  );
  const wanted = new Set(streams.map(({ indicator, period }) => `${indicator.id} ${period}`));
  const days = rows
    .filter((row) => wanted.has(`${row.indicator_id} ${row.period}`))
    .reduce((least, row) => Math.min(least, Number(row.days)), Infinity);
  if (days === Infinity) return 'day';
  return SHORTEST.find(([, length]) => days >= length)?.[0] ?? 'hour';
}

const SHORTEST: [Granularity, days: number][] = [
  ['year', 360],
  ['quarter', 88],
  ['month', 28],
  ['week', 7],
  ['day', 1],
];
