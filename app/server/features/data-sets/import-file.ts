import { setTimeout as pause } from 'node:timers/promises';
import type { Meaning } from '../../../contract/catalogue';
import type { Actor } from '../../platform/actor';
import { Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { cancelDataSet, confirmDataSet } from './confirm';
import { editDataSet } from './edit';
import { meaningsOf } from './meanings';
import { loadDataSet, readingOf } from './store';
import { uploadDataSet, type Upload } from './upload';

const POLL_MS = 50;

/**
 * Takes a file through every step, agreeing to each guess, and resolves to its data set's id.
 * It refuses a file with a rejected row or an open question. Do not call it in a transaction.
 */
export async function importFile(
  services: Services,
  actor: Actor,
  { meanings = {}, ...upload }: Upload & { meanings?: Record<string, Partial<Meaning>> },
): Promise<number> {
  let row = await uploadDataSet(services, actor, upload);
  while (row.status === 'processing') {
    await pause(POLL_MS);
    row = await loadDataSet(actor, row.id);
  }
  const reading = readingOf(row);
  if (!reading) throw new Refusal(`${upload.fileName}: ${row.error ?? row.status}`);
  try {
    const [first] = reading.rejectedRows;
    if (first)
      throw new Refusal(`${row.file_name}, row ${first.row}: ${first.problems[0]?.reason}`);
    const corrected = (await meaningsOf(actor, row))
      .filter(({ name }) => Object.hasOwn(meanings, name))
      .map((guess) => ({ ...guess, ...meanings[guess.name] }));
    await editDataSet(actor, row.id, {
      revision: row.revision,
      meanings: corrected,
      mapping: row.status === 'mapping' ? reading.mapping : undefined,
    });
    return (await confirmDataSet(actor, row.id, {})).id;
  } catch (error) {
    await cancelDataSet(services, actor, row.id);
    throw error;
  }
}
