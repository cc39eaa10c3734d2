import { open } from 'node:fs/promises';
import { Refusal } from '../../../platform/errors';
import { openCsv } from './csv';
import { detectEncoding, readText } from './encoding';
import type { Table } from './table';

const SIGNATURES: [start: string, kind: string][] = [
  ['PK\x03\x04', 'workbook'],
  ['\xd0\xcf\x11\xe0', 'workbook'],
  ['%PDF', 'a PDF'],
  ['\x89PNG', 'an image'],
  ['\xff\xd8\xff', 'an image'],
  ['\x1f\x8b', 'a compressed archive'],
];

/** Many systems export a web page's table, or Excel's XML, and call it a workbook. */
const MARKED_UP_TABLE = /^\s*<[^]*(<t[dh]\b|urn:schemas-microsoft-com:office:spreadsheet)/i;

/** Opens a file by its content, whatever its name says. */
export async function openTable(path: string, maxWorkbookBytes: number): Promise<Table> {
  const file = await open(path);
  const { size } = await file.stat();
  const { buffer, bytesRead } = await file.read(Buffer.alloc(65_536)).finally(() => file.close());
  if (size === 0) throw new Refusal('The file is empty.');

  const start = buffer.subarray(0, bytesRead);
  const kind = SIGNATURES.find(([mark]) => start.toString('latin1', 0, 4).startsWith(mark))?.[1];
  const markedUp = !kind && MARKED_UP_TABLE.test(start.toString().replace(/^\ufeff/, ''));
  if (!kind && !markedUp) return openCsv(path, start, size);
  if (kind && kind !== 'workbook') {
    throw new Refusal(`The file is ${kind}, not a table. Choose a CSV file or a workbook.`);
  }
  if (size > maxWorkbookBytes) {
    const limit = Math.round(maxWorkbookBytes / 2 ** 20);
    throw new Refusal(`A workbook can be at most ${limit} MiB. Save the sheet as CSV instead.`);
  }
  const { openWorkbook } = await import('./workbook');
  if (!markedUp) return openWorkbook(path);
  let text = '';
  for await (const piece of readText(path, await detectEncoding(path, start))) text += piece;
  return openWorkbook(path, text);
}
