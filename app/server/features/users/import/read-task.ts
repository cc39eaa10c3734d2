import { createWriteStream } from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import {
  MOST_IMPORTED_USERS,
  userImportMessages as messages,
} from '../../../../contract/user-import';
import { atMost, type Content } from '../../../platform/blobs';
import { Refusal } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import type { Task } from '../../../platform/tasks';
import { openTable, textOf } from '../../data-sets';

export interface TextRow {
  number: number;
  cells: string[];
}

const LARGEST_FILE = 2 * 2 ** 20;

/** The rows that hold anything, the headings first. */
export const readUsersTask: Task<string, TextRow[]> = {
  name: 'readUsers',
  async run(file) {
    const rows: TextRow[] = [];
    const table = await openTable(file, LARGEST_FILE);
    await table.scan(({ number, cells }) => {
      const texts = cells.map(textOf);
      const namesSeparator = number === 1 && /^sep=/i.test(texts[0] ?? '');
      if (texts.some(Boolean) && !namesSeparator) rows.push({ number, cells: texts });
      return rows.length <= MOST_IMPORTED_USERS + 1;
    });
    if (rows.length > MOST_IMPORTED_USERS + 1) throw new Refusal(messages.tooManyRows);
    return rows;
  },
};

export function readUsersFile(
  { blobs, runTask }: Services,
  content: Content,
  signal: AbortSignal,
): Promise<TextRow[]> {
  return blobs.withScratch(async (folder) => {
    const file = path.join(folder, 'users');
    await pipeline(atMost(LARGEST_FILE, content, messages.tooLarge), createWriteStream(file));
    return runTask(readUsersTask, file, { signal });
  });
}
