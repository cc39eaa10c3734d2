import type { Line } from './line';

/** A workbook's numbers stay numbers. Everything else is text, with dates in ISO form. */
export type Cell = string | number;

export interface Row {
  /** As a spreadsheet numbers it, from 1. */
  number: number;
  cells: Cell[];
  /** Where it stood, in a table made of several sheets. */
  origin?: { sheet: string; row: number };
}

/** Returns false to stop the scan. */
export type RowVisitor = (row: Row) => boolean | undefined;

/** Offered a row before it is made into strings. Returns true if it has dealt with the row. */
export type LineVisitor = (line: Line) => boolean;

/** Rows from any source. It can be scanned more than once, and is never held whole. */
export interface Table {
  sheet?: string;
  /** The workbook's sheets that hold figures, this one included. */
  sheets: string[];
  /** Another sheet of the same workbook. */
  openSheet?: (name: string) => Table;
  /** The sheets that it is made of, if several, and what their titles say. */
  stacked?: string[];
  titles?: string[];
  separator?: string;
  /** A table may offer `skim` any of its rows, or none. Those that it declines are visited next. */
  scan(visit: RowVisitor, report?: (progress: number) => void, skim?: LineVisitor): Promise<void>;
}

// Control characters would break the staged file, and invisible ones make one label into two.
const UNTIDY = /[^ -~]| {2}/;
const INVISIBLE = /[\u200b\u2060\ufeff\u00ad]/g;
const SPACES = /[\s\p{Cc}]+/gu;

export function textOf(cell: Cell | undefined): string {
  if (cell === undefined || cell === '') return '';
  if (typeof cell === 'number') return String(cell);
  if (!UNTIDY.test(cell)) return cell.trim();
  return cell.normalize().replace(INVISIBLE, '').replace(SPACES, ' ').trim();
}

export function placeOf({ number, origin }: Row): string {
  return origin ? `row ${origin.row} of ${origin.sheet}` : `row ${number}`;
}

export function isBlank(cells: Cell[]): boolean {
  return cells.every((cell) => textOf(cell) === '');
}

export async function firstRows(table: Table, count: number): Promise<Row[]> {
  const rows: Row[] = [];
  await table.scan((row) => rows.push(row) < count);
  return rows;
}
