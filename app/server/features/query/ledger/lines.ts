import { BASES, type Basis } from '../../accounting';
import { inStreams } from '../sql';
import type { Reader } from '../store/reader';
import type { Stream } from '../store/snapshot';
import { dateOf, numberOf, times } from './numbers';
import { ACTIVITY_KEYS } from './reads';

const AMOUNT = 'DECIMAL(28,10)';
const RATE = 'DECIMAL(38,16)';

/** A period's value up to the end of a day, in whole ten-billionths, so that its parts add up to it. */
const upTo = (day: string): string =>
  `CAST(CAST(value AS DECIMAL(38,10)) * 10000000000 AS HUGEINT) * (${day} + 1 - date) // (last_date + 1 - date)`;

const CUT = `CASE WHEN first_day = date AND final_day = last_date THEN value ELSE
  CAST(CAST(${upTo('final_day')} - ${upTo('first_day - 1')} AS DECIMAL(38,0)) * 0.0000000001 AS ${AMOUNT}) END`;

function treated(reader: Reader, basis: Basis, streams: Stream[], withOpen: boolean): string {
  const { records, treatments, snapshot } = reader;
  const wanted = `basis = ${BASES.indexOf(basis)} ${withOpen ? '' : 'AND rate IS NOT NULL'}`;
  const joined = `
    SELECT *, greatest(date, ${dateOf('since')}) AS first_day, least(last_date, ${dateOf('till')}) AS final_day
    FROM (SELECT *, ${snapshot.ledger.keySql} FROM ${records} WHERE ${inStreams(streams)})
    JOIN (FROM ${treatments} WHERE ${wanted}) USING (${ACTIVITY_KEYS})
    WHERE ${numberOf('date')} <= till AND ${numberOf('last_date')} >= since`;
  const cut = `SELECT *, CAST(${CUT} AS DECIMAL(38,10)) AS part_value,
      CASE WHEN of_product THEN ${times('CAST(factor AS DECIMAL(38,12))', 'rate', 28, RATE)} ELSE rate END AS unit_rate,
      coalesce(${dateOf('moved_since')}, first_day) AS line_date
    FROM (${joined})`;
  const share = times('part_value', 'portion', 26, 'DECIMAL(38,10)');
  return `SELECT * REPLACE (CAST(line_value AS ${AMOUNT}) AS value,
      ${times('line_value', 'unit_rate', 26, RATE)} AS product,
      line_date AS date, coalesce(${dateOf('moved_till')}, final_day) AS last_date,
      CAST(year(line_date) * 12 + month(line_date) - 1 AS INTEGER) AS month_number,
      CASE WHEN moved_since IS NULL THEN method ELSE 'estimate' END AS method,
      line_scope AS scope, line_working AS working)
    FROM (SELECT *, CASE WHEN portion = 1 THEN part_value ELSE ${share} END AS line_value FROM (${cut}))`;
}

/**
 * The records of these streams as they count: cut to the days and the share that do, once for each
 * factor that applies. The `product` of a treated stream is in kg, or in kWh for energy.
 * `withOpen` keeps the lines that are not yet calculated, which have none.
 */
export function linesOf(reader: Reader, basis: Basis, streams: Stream[], withOpen = false): string {
  const isTreated = ({ id }: Stream): boolean => reader.snapshot.ledger[basis].treated.has(id);
  if (!streams.some(isTreated)) return reader.records;
  const plain = streams.filter((stream) => !isTreated(stream));
  const lines = treated(reader, basis, streams.filter(isTreated), withOpen);
  if (plain.length === 0) return `(${lines})`;
  return `(FROM ${reader.records} WHERE ${inStreams(plain)} UNION ALL BY NAME (${lines}))`;
}
