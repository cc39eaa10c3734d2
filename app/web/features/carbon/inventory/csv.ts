import type { Inventory } from '../../../../contract/inventory';
import { BYTE_ORDER_MARK, csvLine } from '../../../../contract/safe-csv';
import { emissionLines, otherLines, type Figure } from './lines';
import { inventoryWords as words, statementWords } from './messages';
import type { Paragraph } from './statement';

const cell = ({ value }: Figure): number | string =>
  value === null ? words.notReported : Number(value.toPrecision(12));

/** The figures unrounded, then the method statement. `years` head the two columns of figures. */
export function inventoryCsv(
  inventory: Inventory,
  statement: Paragraph[],
  years: string[],
): string {
  const figures = [...emissionLines(inventory), ...otherLines(inventory)].map((line) => [
    line.kind === 'part' ? `${words.scope(3)}: ${line.name}` : line.name,
    line.unit,
    cell(line.current),
    cell(line.previous),
    line.note ?? '',
  ]);
  const method = statement.map(({ title, sentences }) => [
    `${statementWords.title}: ${title}`,
    ...['', '', ''],
    sentences.join(' '),
  ]);
  const rows = [[words.figure, words.unit, ...years, words.note], ...figures, ...method];
  return BYTE_ORDER_MARK + rows.map(csvLine).join('');
}
