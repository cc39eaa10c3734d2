import * as xlsx from '@e965/xlsx';
import type { Cell } from './table';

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

export function cellOf(cell: xlsx.CellObject | undefined, date1904: boolean): Cell {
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
