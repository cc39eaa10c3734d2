import Big from 'big.js';
import { unitOf } from 'tessera-esg/registry';
import type { SourceRow } from '../../../contract/query';
import { BYTE_ORDER_MARK, csvLine } from '../../../contract/safe-csv';
import { words } from './messages';

const LINES_AT_ONCE = 500;

/** What one file's rows are counted as. */
export interface Counting {
  member: string;
  unit: string | null;
}

/** The amount that a row gives to a measure, with its unit. */
function amountOf(row: SourceRow, member: string): [number | null, string | null] {
  if (member.startsWith('emissions.co2e')) return [row.co2e, 'tCO2e'];
  if (member === 'esg.count') return [1, null];
  if (row.aggregation === 'share') return [row.value * 100, '%'];
  return row.kwh === undefined ? [row.value, row.unit] : [row.kwh, 'kWh'];
}

/** A row's whole amount in the unit that is counted. */
function converted(row: SourceRow, { member, unit }: Counting): Big | undefined {
  const [amount, own] = amountOf(row, member);
  if (amount === null) return undefined;
  if (own === unit || !own || !unit) return Big(amount);
  const [from, to] = [unitOf(own), unitOf(unit)];
  return from.kind === to.kind ? Big(amount).times(from.size).div(to.size) : undefined;
}

export interface Tally {
  /** Of the column Counted, once the file has been read. Undefined if no row had one. */
  sum?: Big;
}

export async function* rowsCsv(
  rows: AsyncIterable<SourceRow>,
  {
    counting,
    labels,
    pathOf,
  }: { counting: Counting; labels: string[]; pathOf(row: SourceRow): string },
  tally: Tally,
): AsyncGenerator<string> {
  const lines = [BYTE_ORDER_MARK + csvLine([...words.headings.rows, ...labels])];
  for await (const row of rows) {
    const whole = converted(row, counting);
    const counted = row.weight === undefined ? undefined : whole?.times(row.weight);
    const conversion = whole && row.value ? Number(whole.div(row.value).prec(12)) : null;
    if (counted) tally.sum = counted.plus(tally.sum ?? 0);
    const place = [pathOf(row), row.sheet, row.row, row.date, row.endDate, row.time];
    const amount = [row.indicator, row.aggregation, row.value, row.unit];
    const working = [row.factor, row.factorUnit, conversion, row.weight, counted?.toNumber()];
    lines.push(csvLine([...place, ...amount, ...working, ...row.labels]));
    if (lines.length >= LINES_AT_ONCE) yield lines.splice(0).join('');
  }
  yield lines.join('');
}
