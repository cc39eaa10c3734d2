import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  LARGEST_FACTOR_FILE_MIB,
  YEAR_NEEDED,
  type Imported,
} from '../../../../contract/factor-api';
import { isRestricted, type Actor } from '../../../platform/actor';
import { audit } from '../../../platform/audit';
import { atMost, type Content } from '../../../platform/blobs';
import { inTransaction } from '../../../platform/database';
import { Refusal } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import type { Task } from '../../../platform/tasks';
import { summaryOf } from '../browse';
import { findSet, storeSet } from '../sets';
import { readFactorFile, type FactorFile, type FactorsRead } from './read-file';

export const readFactorsTask: Task<FactorFile, FactorsRead> = {
  name: 'read-factor-file',
  run: readFactorFile,
};

interface Upload {
  fileName: string;
  year?: number;
  content: Content;
  signal: AbortSignal;
}

const tooLarge = (mebibytes: number): string =>
  `A file of factors can be at most ${mebibytes} MiB.`;

/** Stores the file's sets. Nothing is calculated with them until the book lists them. */
export async function importSets(
  { blobs, runTask }: Services,
  actor: Actor,
  { fileName, year, content, signal }: Upload,
): Promise<Imported> {
  if (isRestricted(actor)) {
    throw new Refusal(
      'Factors apply everywhere, so only someone who sees all the data can import them.',
      403,
    );
  }
  const { sets, notes } = await blobs.withScratch(async (folder) => {
    const path = join(folder, 'factors');
    await writeFile(path, atMost(LARGEST_FACTOR_FILE_MIB * 2 ** 20, content, tooLarge));
    return runTask(readFactorsTask, { path, fileName }, { signal });
  });
  if (year === undefined && sets.some(({ kind }) => kind === 'spend')) {
    throw new Refusal(
      'The spend table does not state its year. Say which it is for.',
      400,
      YEAR_NEEDED,
    );
  }

  return inTransaction(actor, async (scope) => {
    const stored = [];
    for (const read of sets) {
      const set = read.kind === 'spend' ? { ...read, year: year ?? null } : read;
      const id = (await findSet(scope, set)) ?? (await storeSet(scope, set, fileName));
      const detail = { fileName };
      await audit(scope, { action: 'import', subject: 'factorSet', subjectId: id, detail });
      stored.push(summaryOf({ ...set, id }));
    }
    return { sets: stored, notes };
  });
}
