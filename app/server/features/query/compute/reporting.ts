import type { Term } from '../plan/measures';
import { allOf, inStreams } from '../sql';
import type { Reader } from '../store/reader';
import { MONTHS_IN_A_ROW } from '../store/roll-ups';
import { summaryOf } from '../store/summaries';
import { conditionsOf } from './survey';

const MOST_SITES = 5000;
const MOST_ROWS = 10 * MOST_SITES;

/** For each location, a bit for each month that it has records for, counted from `origin`. */
export interface Reporting {
  origin: number;
  months: Map<number, bigint>;
}

export const bitsBelow = (bit: number): bigint => (1n << BigInt(Math.max(bit, 0))) - 1n;
export const highestBit = (bits: bigint): number => bits.toString(2).length - 1;

export function countBits(bits: bigint): number {
  let count = 0;
  for (const digit of bits.toString(2)) if (digit === '1') count++;
  return count;
}

/** Rows of a location, a `month`, and `months`: a bit for each month with records, counted from that one. */
function marksOf(reader: Reader, term: Term, until: number): string {
  const summary = summaryOf(reader, { by: ['location_id', ...term.selection.conditions] });
  const taken = [inStreams(term.streams), ...conditionsOf(term), 'location_id IS NOT NULL'];
  const from = (...more: string[]): string =>
    `FROM ${summary ?? reader.records} WHERE ${allOf([...taken, `month_number <= ${until}`, ...more])}`;
  const starts = `SELECT location_id, month_number AS month, ${summary ? 'months' : 'CAST(1 AS BIGINT) AS months'} ${from()}`;
  const periods = term.streams.filter(({ period }) => period);
  if (periods.length === 0) return starts;
  return `${starts} UNION ALL SELECT location_id,
      unnest(range(month_number, least(year(last) * 12 + month(last), ${until + 1}))), 1
    FROM (SELECT location_id, month_number, max(last_date) AS last ${from(inStreams(periods))} GROUP BY ALL)`;
}

/** Up to the month `until`. It has no locations if there are too many to judge. */
export async function monthsByLocation(
  reader: Reader,
  term: Term,
  until: number,
): Promise<Reporting> {
  // Single months are gathered too, so that a location takes a row or two.
  const start = `CASE WHEN months = 1 THEN month - month % ${MONTHS_IN_A_ROW} ELSE month END`;
  const rows = await reader.rows(
    `SELECT location_id, ${start} AS first, bit_or(months << (month - ${start})) AS bits
     FROM (${marksOf(reader, term, until)}) GROUP BY 1, 2 LIMIT ${MOST_ROWS + 1}`,
  );
  const origin = rows.reduce((least, { first }) => Math.min(least, Number(first)), until);
  const taken = bitsBelow(until + 1 - origin);
  const months = new Map<number, bigint>();
  for (const { location_id, first, bits } of rows) {
    const own = (BigInt(bits ?? 0) << BigInt(Number(first) - origin)) & taken;
    const id = Number(location_id);
    if (own) months.set(id, (months.get(id) ?? 0n) | own);
  }
  const isTooMany = rows.length > MOST_ROWS || months.size > MOST_SITES;
  return { origin, months: isTooMany ? new Map() : months };
}
