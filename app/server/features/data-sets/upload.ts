import type { MappingHints } from '../../../contract/data-set-mapping';
import { dataSetMessages as messages, type SourceType } from '../../../contract/data-sets';
import type { Actor } from '../../platform/actor';
import { atMost, type Content } from '../../platform/blobs';
import { inTransaction, mayHaveCommitted, timestamp } from '../../platform/database';
import { enqueue } from '../../platform/jobs/queue';
import type { Services } from '../../platform/services';
import { readDataSet } from './read-job';
import { advance } from './store';
import type { DataSetRow } from './table';

export interface Upload {
  fileName: string;
  content: Content;
  description?: string;
  /** What the sender knows of the table. With `columns`, it skips the mapping step. */
  hints?: MappingHints;
  sourceType?: SourceType;
  documentType?: string;
}

/** Stores the file and queues its reading. An upload that breaks off leaves nothing behind. */
export async function uploadDataSet(
  { blobs, config }: Services,
  actor: Actor,
  { fileName, content, description, hints = {}, sourceType, documentType }: Upload,
): Promise<DataSetRow> {
  const { key, sha256 } = await blobs.put(
    actor,
    atMost(config.limits.csv, content, messages.tooLarge),
  );
  try {
    return await inTransaction(actor, async (scope) => {
      const row = await scope.db
        .insertInto('data_sets')
        .values({
          organisation_id: scope.organisationId,
          file_name: fileName.replace(/\p{Cc}/gu, ' '),
          description,
          source_type: sourceType,
          document_type: documentType,
          status: 'uploading',
          uploaded_by: scope.accountId,
          uploaded_at: timestamp(),
          original_blob: key,
          sha256,
        })
        .returningAll()
        .executeTakeFirstOrThrow();
      const job_id = await enqueue(scope, readDataSet, { id: row.id, hints });
      return advance(scope, row, { type: 'UPLOADED' }, { job_id });
    });
  } catch (error) {
    if (!mayHaveCommitted(error)) await blobs.remove(actor, key);
    throw error;
  }
}
