import { readFile } from 'node:fs/promises';
import * as xlsx from '@e965/xlsx';
import { messageOf, Refusal } from '../../../platform/errors';
import type { Cell, Table } from './table';

type Grid = (xlsx.CellObject | undefined)[][];

const pad = (part: number): string => String(part).padStart(2, '0');
/** Excel keeps 15 digits; the rest is binary noise. */
const rounded = (value: number): number => Number(value.toPrecision(15));

/** Serial numbers are turned into text directly, so that no time zone is ever involved. */
function dateText(serial: number, format: string, date1904: boolean): string {
  const toSecond = Math.round(serial * 86_400) / 86_400;
  const parts = xlsx.SSF.parse_date_code(toSecond, { date1904 });
  if (!parts) return String(serial);
  const time = `${pad(parts.H)}:${pad(parts.M)}:${pad(parts.S)}`;
  const month = `${parts.y}-${pad(parts.m)}`;
  if (!/[dy]|mmm/i.test(format) && serial < 1) return time;
  if (!/[dh]/i.test(format)) return month;
  return `${month}-${pad(parts.d)}${Number.isInteger(toSecond) ? '' : ` ${time}`}`;
}

function cellOf(cell: xlsx.CellObject | undefined, date1904: boolean): Cell {
  if (cell?.t === 'e') return cell.v === 0x2a ? '#N/A' : '#ERROR';
  if (cell?.v === undefined) return cell?.f ? `=${cell.f}` : '';
  if (typeof cell.v === 'boolean') return cell.v ? 'Yes' : 'No';
  if (typeof cell.v !== 'number') return String(cell.v);

  const written = String(cell.z ?? '');
  const format = written.replace(/"[^"]*"|\[(?!h)[^\]]*\]|\\./gi, '');
  if (format.startsWith('[')) return rounded(cell.v * 24);
  if (xlsx.SSF.is_date(written)) return dateText(cell.v, format, date1904);
  if (format.includes('%')) return `${rounded(cell.v * 100)}%`;
  const currency = /[£€]|(?<!\[)\$/.exec(written)?.[0];
  return currency ? `${currency}${rounded(cell.v)}` : rounded(cell.v);
}

function parse(bytes: Buffer): xlsx.WorkBook {
  try {
    return xlsx.read(bytes, { dense: true, cellNF: true, cellText: false, cellHTML: false });
  } catch (error) {
    throw new Refusal(
      /password/i.test(messageOf(error))
        ? 'The workbook has a password. Save a copy without one.'
        : 'The file is damaged, or is not a workbook. Open it and save it again as XLSX or CSV.',
    );
  }
}

export async function openWorkbook(path: string, wanted?: string): Promise<Table> {
  const book = parse(await readFile(path));
  const date1904 = Boolean(book.Workbook?.WBProps?.date1904);
  const gridOf = (name: string): Grid => book.Sheets[name]?.['!data'] ?? [];
  const rowsWith = (name: string, test: (cell?: xlsx.CellObject) => boolean): number =>
    gridOf(name).filter((row) => row?.length > 1 && row.some(test)).length;

  const visible = book.SheetNames.filter((_, index) => !book.Workbook?.Sheets?.[index]?.Hidden);
  const sheets = visible.filter(
    (name) => rowsWith(name, (cell) => /^[-£$€]?[\d.,]+$/.test(String(cell?.v))) > 1,
  );
  const [largest] = (sheets.length > 0 ? sheets : visible).toSorted(
    (a, b) => rowsWith(b, Boolean) - rowsWith(a, Boolean),
  );
  const sheet = wanted ?? largest;
  if (sheet === undefined || !book.SheetNames.includes(sheet)) {
    throw new Refusal(`The workbook has no sheet${wanted ? ` named "${wanted}"` : ''}.`);
  }

  const grid = gridOf(sheet);
  // A label merged down several rows belongs to each of them. A merged number counts once.
  for (const { s: start, e: end } of book.Sheets[sheet]?.['!merges'] ?? []) {
    const cell = grid[start.r]?.[start.c];
    if (cell?.t !== 's' && !xlsx.SSF.is_date(String(cell?.z ?? ''))) continue;
    for (const row of grid.slice(start.r + 1, end.r + 1)) if (row) row[start.c] = cell;
  }
  const length = grid.reduce((widest, row) => Math.max(widest, row?.length ?? 0), 0);
  return {
    sheet,
    sheets,
    async scan(visit, report) {
      for (const [index, row] of grid.entries()) {
        const cells = row ? Array.from({ length }, (_, at) => cellOf(row[at], date1904)) : [];
        if (visit({ number: index + 1, cells }) === false) return;
        if (index % 5000 === 0) report?.(index / grid.length);
      }
    },
  };
}
