import Big from 'big.js';
import { unitOf } from 'tessera-esg/registry';
import type { SourceRow } from '../../../contract/query';
import type { Figure } from '../../../contract/report-content';
import { BYTE_ORDER_MARK, csvLine } from '../../../contract/safe-csv';
import { words } from './messages';

const LINES_AT_ONCE = 500;

/** The amount that a row gives to the figure's measure, with its unit. */
function amountOf(row: SourceRow, member: string): [number | null, string | null] {
  if (member.startsWith('emissions.co2e')) return [row.co2e, 'tCO2e'];
  if (member === 'emissions.energy') return [row.kwh ?? null, 'kWh'];
  if (member === 'esg.count') return [1, null];
  const adds = member === 'esg.data' && row.aggregation === 'sum';
  return [adds ? row.value : null, row.unit];
}

/** What a row adds to a figure that is a sum, in the figure's unit. Else undefined. */
export function countedOf(row: SourceRow, { query, unit }: Figure): Big | undefined {
  const [measure] = query.measures ?? [];
  const member = typeof measure === 'object' && 'member' in measure ? measure.member : measure;
  if (typeof member !== 'string') return undefined;
  const [amount, own] = amountOf(row, member);
  if (amount === null) return undefined;
  const counted = Big(amount).times(member === 'esg.count' ? 1 : (row.share ?? 1));
  if (own === unit || !own || !unit) return counted;
  const [from, to] = [unitOf(own), unitOf(unit)];
  return from.kind === to.kind ? counted.times(from.size).div(to.size) : undefined;
}

export interface Tally {
  /** Of the column Counted, once the file has been read. Undefined if no row had one. */
  sum?: Big;
}

export async function* rowsCsv(
  rows: AsyncIterable<SourceRow>,
  { figure, labels, pathOf }: { figure: Figure; labels: string[]; pathOf(row: SourceRow): string },
  tally: Tally,
): AsyncGenerator<string> {
  const lines = [BYTE_ORDER_MARK + csvLine([...words.headings.rows, ...labels])];
  for await (const row of rows) {
    const counted = countedOf(row, figure);
    if (counted) tally.sum = counted.plus(tally.sum ?? 0);
    const place = [pathOf(row), row.sheet, row.row, row.date, row.endDate, row.time];
    const amount = [row.indicator, row.aggregation, row.value, row.unit, row.share ?? 1];
    const working = [row.factor, row.factorUnit, row.co2e, row.kwh, counted?.toNumber()];
    lines.push(csvLine([...place, ...amount, ...working, ...row.labels]));
    if (lines.length >= LINES_AT_ONCE) yield lines.splice(0).join('');
  }
  yield lines.join('');
}
