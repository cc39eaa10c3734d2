import { rawMessages as messages } from '../../../../contract/raw-uploads';
import type { Actor } from '../../../platform/actor';
import { inTransaction, type Scope } from '../../../platform/database';
import { Refusal } from '../../../platform/errors';
import { cancelJob } from '../../../platform/jobs/queue';
import type { Services } from '../../../platform/services';
import { auditUpload, blobsOf, filesOf, lockUpload, uploadBehind, type UploadRow } from './store';

export async function removeAll(
  { blobs }: Pick<Services, 'blobs'>,
  scope: Scope,
  keys: (string | null)[],
): Promise<void> {
  for (const key of keys) if (key) await blobs.remove(scope, key);
}

/** Deletes its rows and stops its jobs. Returns the blobs to remove once that is committed. */
async function deleteUpload(scope: Scope, upload: UploadRow): Promise<(string | null)[]> {
  const files = await filesOf(scope, upload.id);
  for (const { job_id } of [upload, ...files]) if (job_id) await cancelJob(scope, job_id);
  await scope.db
    .deleteFrom('raw_uploads')
    .where((where) => where.and({ organisation_id: scope.organisationId, id: upload.id }))
    .execute();
  await auditUpload(scope, upload.id, 'cancel', { from: upload.state });
  return files.flatMap(blobsOf);
}

export async function cancelRawUpload(services: Services, actor: Actor, id: number): Promise<void> {
  const keys = await inTransaction(actor, async (scope) => {
    const upload = await lockUpload(scope, id);
    if (upload.state === 'submitted') throw new Refusal(messages.notNow(upload.state), 409);
    return deleteUpload(scope, upload);
  });
  await removeAll(services, actor, keys);
}

/** A data set that is cancelled keeps nothing, its documents included. */
export async function discardDocuments(
  services: Pick<Services, 'blobs'>,
  scope: Scope,
  dataSetId: number,
): Promise<void> {
  const upload = await uploadBehind(scope, dataSetId);
  if (!upload) return;
  const keys = await inTransaction(scope, (writing) => deleteUpload(writing, upload));
  await removeAll(services, scope, keys);
}
