import { textOf, type Block, type Table } from '../model';

// What is surely short enough to be kept on one page.

const MOST_LETTERS = 700;
const MOST_ROWS = 8;

export function areShort(rows: Table['rows']): boolean {
  const letters = rows.flatMap(({ cells }) => cells.filter((cell) => typeof cell === 'string'));
  return rows.length <= MOST_ROWS && letters.join('').length <= MOST_LETTERS;
}

export function isShort(block: Block): boolean {
  if (block.kind === 'table') return areShort(block.rows);
  if (block.kind !== 'paragraph') return true;
  const text = textOf(block.runs);
  return text.length <= MOST_LETTERS && text.split('\n').length <= MOST_ROWS;
}
