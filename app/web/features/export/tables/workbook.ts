import { utils, writeXLSX, type CellObject } from '@e965/xlsx';
import type { Granularity } from 'tessera-esg/registry';
import { messages } from '../messages';
import type { Sheet, SheetCell } from './sheet';

const DAY_MS = 86_400_000;
const DAY_ZERO = Date.UTC(1899, 11, 30);
const WIDTH = { least: 14, most: 60 };
const DATE_FORMATS: Partial<Record<Granularity, string>> = {
  month: 'mmm yyyy',
  hour: 'dd mmm yyyy hh:mm',
  minute: 'dd mmm yyyy hh:mm',
  second: 'dd mmm yyyy hh:mm:ss',
};

function cellOf(cell: SheetCell): CellObject | null {
  if (cell === null) return null;
  // The text format keeps a label from becoming a formula even when someone edits it.
  if (typeof cell === 'string') return { t: 's', v: cell, z: '@' };
  if (typeof cell === 'number') return { t: 'n', v: cell };
  // Dates are as written, so the reader's time zone must not move them.
  const days = (Date.parse(`${cell.start}Z`) - DAY_ZERO) / DAY_MS;
  return { t: 'n', v: days, z: DATE_FORMATS[cell.granularity] ?? 'dd mmm yyyy' };
}

function widthOf(cell: SheetCell | undefined): number {
  if (typeof cell === 'string') return cell.length;
  return cell && typeof cell === 'object' ? (DATE_FORMATS[cell.granularity]?.length ?? 0) : 0;
}

export function workbookBytes({ headings, rows }: Sheet, about: string[]): ArrayBuffer {
  const book = utils.book_new();
  function add(name: string, lines: SheetCell[][]): void {
    const sheet = utils.aoa_to_sheet(lines.map((line) => line.map(cellOf)));
    sheet['!cols'] = lines[0]?.map((_, at) => ({
      wch: Math.min(
        WIDTH.most,
        lines.reduce((most, line) => Math.max(most, widthOf(line[at]) + 2), WIDTH.least),
      ),
    }));
    utils.book_append_sheet(book, sheet, name);
  }
  add(messages.dataSheet, [headings, ...rows]);
  add(
    messages.aboutSheet,
    about.map((line) => [line]),
  );
  return writeXLSX(book, { type: 'array', compression: true, bookSST: true });
}
