import { open } from 'node:fs/promises';
import { Refusal } from '../../../platform/errors';
import { openCsv } from './csv';
import type { Table } from './table';

const SIGNATURES: [start: string, kind: string][] = [
  ['PK\x03\x04', 'workbook'],
  ['\xd0\xcf\x11\xe0', 'workbook'],
  ['%PDF', 'a PDF'],
  ['\x89PNG', 'an image'],
  ['\xff\xd8\xff', 'an image'],
  ['\x1f\x8b', 'a compressed archive'],
];

export interface OpenOptions {
  sheet?: string;
  maxWorkbookBytes: number;
}

/** Opens a file by its content, whatever its name says. */
export async function openTable(path: string, options: OpenOptions): Promise<Table> {
  const file = await open(path);
  const { size } = await file.stat();
  const { buffer, bytesRead } = await file.read(Buffer.alloc(65_536)).finally(() => file.close());
  if (size === 0) throw new Refusal('The file is empty.');

  const start = buffer.subarray(0, bytesRead);
  const kind = SIGNATURES.find(([mark]) => start.toString('latin1', 0, 4).startsWith(mark))?.[1];
  if (!kind) return openCsv(path, start, size);
  if (kind !== 'workbook') {
    throw new Refusal(`The file is ${kind}, not a table. Choose a CSV file or a workbook.`);
  }
  if (size > options.maxWorkbookBytes) {
    const limit = Math.round(options.maxWorkbookBytes / 2 ** 20);
    throw new Refusal(`A workbook can be at most ${limit} MiB. Save the sheet as CSV instead.`);
  }
  const { openWorkbook } = await import('./workbook');
  return openWorkbook(path, options.sheet);
}
