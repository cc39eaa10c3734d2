import { Readable } from 'node:stream';
import type { Meaning } from '../../../contract/catalogue';
import type { MappingHints } from '../../../contract/data-set-mapping';
import { dataSetMessages as messages } from '../../../contract/data-sets';
import { restatementMessages } from '../../../contract/restatements';
import type { Actor } from '../../platform/actor';
import { inTransaction, mayHaveCommitted, timestamp } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { noteRestatement } from '../restatements';
import { confirmDataSet } from './confirm';
import { meaningsOf } from './meanings';
import { datesOf, withdrawDataSet } from './quality/lifecycle';
import { readTask, workFiles } from './read-task';
import { advance, loadDataSet, removeBlobs, save, type Changes } from './store';

/** A small file that the server wrote itself, so that nobody need look it over. */
export interface WrittenFile {
  fileName: string;
  csv: string;
  description: string;
  documentType: string;
  hints: MappingHints;
  /** How many records it must make. */
  records: number;
  /** What an indicator means, where the catalogue does not know it yet. */
  meaningOf(name: string): Partial<Meaning>;
}

/**
 * Reads the file as any upload is read, then runs `change` in a transaction, in which `confirm`
 * adds the confirmed data set and gives its id. So there is the change with its records, or neither.
 */
export async function importAtOnce(
  { blobs, config, runTask }: Services,
  actor: Actor,
  file: WrittenFile,
  change: (scope: Actor, confirm: () => Promise<number>) => Promise<void>,
): Promise<void> {
  const { fileName, hints } = file;
  const { key, sha256 } = await blobs.put(actor, Readable.from([file.csv]));
  const stored: Changes = { original_blob: key };
  try {
    const path = await blobs.localPath(actor, key);
    const { reading, names } = await blobs.withScratch(async (folder) => {
      const limits = { maxWorkbookBytes: config.limits.workbook, listed: 1 };
      const output = await runTask(readTask, { path, fileName, hints, folder, ...limits });
      stored.activity_blob = await blobs.adopt(actor, workFiles(folder).activity);
      return output;
    });
    if (reading.records !== file.records) {
      const reason = reading.rejectedRows[0]?.problems[0]?.reason ?? messages.noRecords;
      throw new Refusal(`${fileName}: ${reason}`);
    }

    const confirm = async (scope: Actor): Promise<number> => {
      const added = await scope.db
        .insertInto('data_sets')
        .values({
          ...stored,
          organisation_id: scope.organisationId,
          file_name: fileName,
          description: file.description,
          source_type: 'custom',
          document_type: file.documentType,
          status: 'processing',
          uploaded_by: scope.accountId,
          uploaded_at: timestamp(),
          sha256,
          reading: JSON.stringify(reading),
          names: JSON.stringify(names),
          records: reading.records,
          rejected: reading.rejected,
          date_from: reading.from,
          date_to: reading.to,
        })
        .returningAll()
        .executeTakeFirstOrThrow();
      const meanings = (await meaningsOf(scope, added))
        .filter(({ known }) => !known)
        .map(({ known, ...guess }) => ({ ...guess, ...file.meaningOf(guess.name) }));
      const read = { type: 'READ', needsMapping: false } as const;
      await advance(scope, added, read, { meanings: JSON.stringify(meanings) });
      await noteRestatement(scope, restatementMessages.confirm(fileName), datesOf(added));
      return (await confirmDataSet(scope, added.id, {})).id;
    };
    await inTransaction(actor, (scope) => change(scope, () => confirm(scope)));
  } catch (error) {
    if (!mayHaveCommitted(error)) await removeBlobs(blobs, actor, stored);
    throw error;
  }
}

/** Withdraws such a data set for good, when the change that it came with is undone. */
export async function retractDataSet(actor: Actor, id: number): Promise<void> {
  const row = await loadDataSet(actor, id);
  if (row.status === 'replaced') throw new Refusal(messages.replacedSince(row.file_name), 409);
  // Its records name no place, so no restriction bears on them.
  const withdrawn =
    row.status === 'withdrawn' ? row : await withdrawDataSet({ ...actor, restrictions: {} }, id);
  await save(actor, withdrawn, { is_retracted: 1 });
}
