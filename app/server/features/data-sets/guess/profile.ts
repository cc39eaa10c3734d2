import type { DecimalMark } from '../../../../contract/data-set-mapping';
import { Convention } from '../read/convention';
import { anyQuantity, isMissing, readQuantity, readYesNo } from '../read/numbers';
import { anyPeriod, isPartOfYear, readTime } from '../read/periods';
import { isBlank, textOf, type Cell, type Table } from '../read/table';

export type ColumnKind = 'empty' | 'date' | 'time' | 'partOfYear' | 'number' | 'yesNo' | 'text';

export interface Profile {
  heading: string;
  /** The heading as lower-case words, for matching. */
  words: string;
  kind: ColumnKind;
  /** The sampled cells that are not missing. */
  texts: string[];
  distinct: number;
  /** For each sampled row. */
  cells: Cell[];
  numbers: (number | undefined)[];
  /** The unit that the cells themselves carry, such as £. */
  cellUnit?: string;
}

const SAMPLE_ROWS = 3000;
const VALUES_SOUGHT = 12;

/**
 * The first rows, and each later one that shows something new in a column that has shown little.
 * So a column is called empty or constant only when it is so to the end of the file.
 */
export async function sampleRows(table: Table, firstRow: number, width: number): Promise<Cell[][]> {
  const rows: Cell[][] = [];
  let quiet = Array.from({ length: width }, (_, at) => ({ at, seen: new Set<Cell>() }));
  await table.scan(({ number, cells }) => {
    if (number < firstRow || isBlank(cells)) return true;
    const news = quiet.filter(({ at, seen }) => !seen.has(cells[at] ?? ''));
    for (const { at, seen } of news) seen.add(cells[at] ?? '');
    if (news.length > 0) quiet = quiet.filter(({ seen }) => seen.size < VALUES_SOUGHT);
    if (news.length > 0 || rows.length < SAMPLE_ROWS) rows.push(cells);
    return quiet.length > 0 || rows.length < SAMPLE_ROWS;
  });
  return rows;
}

function kindOf(texts: string[]): ColumnKind {
  if (texts.length === 0) return 'empty';
  const step = Math.ceil(texts.length / 200);
  const spread = texts.filter((_, index) => index % step === 0);
  const half = (test: (text: string) => unknown): boolean =>
    spread.filter(test).length >= spread.length / 2;
  if (half(anyQuantity)) return 'number';
  if (half(anyPeriod)) return 'date';
  if (half((text) => /^\d\d?:/.test(text) && readTime(text))) return 'time';
  if (half(isPartOfYear)) return 'partOfYear';
  return spread.every(readYesNo) ? 'yesNo' : 'text';
}

export function profileColumns(headings: string[], rows: Cell[][]): Profile[] {
  return headings.map((heading, at) => {
    const cells = rows.map((row) => row[at] ?? '');
    const texts = cells.map(textOf).filter((text) => !isMissing(text));
    const kind = kindOf(texts);
    const evidence = new Convention<DecimalMark>('.');
    const figures = kind === 'number' ? cells : [];
    for (const cell of figures) readQuantity(cell, evidence);
    const marks = new Convention(evidence.evident ?? '.');
    const quantities = figures.map((cell) => readQuantity(cell, marks));
    return {
      heading,
      words: heading
        .replace(/(?<=[a-z]{2})(?=[A-Z])/g, ' ')
        .toLowerCase()
        .replace(/[^\p{L}\d#]+/gu, ' ')
        .trim(),
      kind,
      texts,
      cells,
      distinct: new Set(texts).size,
      numbers: quantities.map((quantity) => quantity && Number(quantity.value)),
      cellUnit: quantities.find((quantity) => quantity?.unit)?.unit,
    };
  });
}
