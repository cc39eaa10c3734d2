import { readFile } from 'node:fs/promises';
import * as xlsx from '@e965/xlsx';
import { messageOf, Refusal } from '../../../platform/errors';
import { checkExpansion } from './expansion';
import type { Table } from './table';
import { cellOf } from './workbook-cells';

type Grid = (xlsx.CellObject | undefined)[][];

/** `text` is a web page or XML that was already decoded. */
async function parse(path: string, text?: string): Promise<xlsx.WorkBook> {
  // `raw` leaves a web page's cells as text, or 03/04/2024 would always be in March.
  const options = { dense: true, cellNF: true, cellText: false, cellHTML: false, raw: true };
  try {
    if (text !== undefined) return xlsx.read(text, { ...options, type: 'string' });
    const bytes = await readFile(path);
    if (bytes.toString('latin1', 0, 2) === 'PK') await checkExpansion(bytes);
    return xlsx.read(bytes, options);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      /password|encrypt/i.test(messageOf(error))
        ? 'The workbook has a password. Save a copy without one.'
        : 'The file is damaged, or is not a workbook. Open it and save it again as XLSX or CSV.',
    );
  }
}

/** A label merged down several rows belongs to each of them. A merged number counts once. */
function fillMerges(grid: Grid, merges: xlsx.Range[]): void {
  for (const { s: start, e: end } of merges) {
    const cell = grid[start.r]?.[start.c];
    if (cell?.t !== 's' && !xlsx.SSF.is_date(String(cell?.z ?? ''))) continue;
    for (const row of grid.slice(start.r + 1, end.r + 1)) if (row) row[start.c] = cell;
  }
}

/** Opens the workbook at its largest sheet of figures. */
export async function openWorkbook(path: string, text?: string): Promise<Table> {
  const book = await parse(path, text);
  const date1904 = Boolean(book.Workbook?.WBProps?.date1904);
  const gridOf = (name: string): Grid => book.Sheets[name]?.['!data'] ?? [];
  const rowsWith = (name: string, test: (cell?: xlsx.CellObject) => boolean): number =>
    gridOf(name).filter((row) => row?.length > 1 && row.some(test)).length;

  const visible = book.SheetNames.filter((_, index) => !book.Workbook?.Sheets?.[index]?.Hidden);
  const figures = new Map(
    visible.map((name) => [name, rowsWith(name, (cell) => /^[-£$€]?[\d.,]+$/.test(`${cell?.v}`))]),
  );
  // One row of figures is a table when it is as wide as the others, and else a cover or a note.
  const widthOf = (name: string): number =>
    gridOf(name).reduce((widest, row) => Math.max(widest, row?.length ?? 0), 0);
  const isTable = (name: string): boolean =>
    (figures.get(name) ?? 0) > 1 ||
    (figures.get(name) === 1 &&
      rowsWith(name, Boolean) === 2 &&
      visible.some((other) => other !== name && widthOf(other) === widthOf(name)));
  const sheets = visible.filter(isTable);

  function openSheet(sheet: string): Table {
    if (!book.SheetNames.includes(sheet)) {
      throw new Refusal(`The workbook has no sheet named "${sheet}".`);
    }
    const grid = gridOf(sheet);
    fillMerges(grid, book.Sheets[sheet]?.['!merges'] ?? []);
    const length = widthOf(sheet);
    return {
      sheet,
      sheets,
      openSheet,
      async scan(visit, report) {
        for (const [index, row] of grid.entries()) {
          const cells = row ? Array.from({ length }, (_, at) => cellOf(row[at], date1904)) : [];
          if (visit({ number: index + 1, cells }) === false) return;
          if (index % 5000 === 0) report?.(index / grid.length);
        }
      },
    };
  }

  const [largest] = (sheets.length > 0 ? sheets : visible).toSorted(
    (a, b) => rowsWith(b, Boolean) - rowsWith(a, Boolean),
  );
  if (largest === undefined) throw new Refusal('The workbook has no sheet.');
  return openSheet(largest);
}
