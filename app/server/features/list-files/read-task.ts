import { createWriteStream } from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { atMost, type Content } from '../../platform/blobs';
import { Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';
import type { Task } from '../../platform/tasks';
import { openTable, textOf } from '../data-sets';
import type { ListFile } from './headings';

export interface TextRow {
  number: number;
  cells: string[];
}

const LARGEST_FILE = 2 * 2 ** 20;

/** The rows that hold anything, the headings first. */
export const readListTask: Task<{ file: string; mostRows: number }, TextRow[]> = {
  name: 'readList',
  async run({ file, mostRows }) {
    const rows: TextRow[] = [];
    const table = await openTable(file, LARGEST_FILE);
    await table.scan(({ number, cells }) => {
      const texts = cells.map(textOf);
      const namesSeparator = number === 1 && /^sep=/i.test(texts[0] ?? '');
      if (texts.some(Boolean) && !namesSeparator) rows.push({ number, cells: texts });
      return rows.length <= mostRows + 1;
    });
    return rows;
  },
};

export function readListFile<Column extends string>(
  { blobs, runTask }: Services,
  { mostRows, tooManyRows, tooLarge }: ListFile<Column>,
  content: Content,
  signal: AbortSignal,
): Promise<TextRow[]> {
  return blobs.withScratch(async (folder) => {
    const file = path.join(folder, 'list');
    await pipeline(atMost(LARGEST_FILE, content, tooLarge), createWriteStream(file));
    const rows = await runTask(readListTask, { file, mostRows }, { signal });
    if (rows.length > mostRows + 1) throw new Refusal(tooManyRows);
    return rows;
  });
}
