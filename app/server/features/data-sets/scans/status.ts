import { RAW_STATUS } from '../../../../../machines/raw-upload';
import type { ListQuery } from '../../../../contract/lists';
import { spelledOut } from '../../../../contract/raw-documents';
import type { RawStatus, RawSummary } from '../../../../contract/raw-uploads';
import { openableUploads, type Actor } from '../../../platform/actor';
import { pageOf } from '../../../platform/database/paging';
import { findJob } from '../../../platform/jobs/queue';
import { nameOf } from './corrections';
import { isWanted } from './jobs';
import { filesOf, pagesOf, schemaIn, type FileRow, type UploadRow } from './store';

type Listed = Pick<UploadRow, 'id' | 'state' | 'name' | 'uploaded_at' | 'data_set_id'>;

function toSummary(row: Listed, uploadedBy: string): RawSummary {
  return {
    id: row.id,
    status: RAW_STATUS[row.state],
    name: row.name,
    uploadedBy,
    uploadedDate: row.uploaded_at,
    dataSetId: row.data_set_id,
  };
}

export async function listUploads(
  actor: Actor,
  { dataSetId, ...query }: ListQuery & { dataSetId?: number },
): Promise<{ items: RawSummary[]; total: number }> {
  const selection = actor.db
    .selectFrom('raw_uploads')
    .innerJoin('accounts', 'accounts.id', 'uploaded_by')
    .select(['raw_uploads.id', 'raw_uploads.state', 'raw_uploads.name', 'uploaded_at'])
    .select(['data_set_id', 'first_name', 'last_name'])
    .where('organisation_id', '=', actor.organisationId)
    .where('data_set_id', dataSetId ? '=' : 'is', dataSetId ?? null)
    .where(openableUploads(actor));
  const { rows, total } = await pageOf(selection, query, {
    search: ['raw_uploads.name', 'first_name', 'last_name'],
    sorts: { name: 'raw_uploads.name', uploadedDate: 'uploaded_at' },
    fallback: ['raw_uploads.id', 'desc'],
  });
  return { items: rows.map((row) => toSummary(row, `${row.first_name} ${row.last_name}`)), total };
}

/** The share of the chosen pages that have been read. */
async function progressOf(actor: Actor, files: FileRow[]): Promise<number> {
  let [done, all] = [0, 0];
  for (const file of files.filter((one) => one.state === 'opening' || isWanted(one))) {
    const pages = Math.max(1, pagesOf(file).filter(({ chosen }) => chosen).length);
    const job = file.state === 'reading' && file.job_id ? await findJob(actor, file.job_id) : null;
    done += pages * (['read', 'failed'].includes(file.state) ? 1 : (job?.progress ?? 0));
    all += pages;
  }
  return all === 0 ? 0 : done / all;
}

export async function rawStatusOf(actor: Actor, upload: UploadRow): Promise<RawStatus> {
  const files = await filesOf(actor, upload.id);
  const draft = schemaIn(upload.draft);
  const fileOf = new Map(draft?.properties.documents.map(({ id, fileId }) => [id, fileId]));
  const counted = (...states: string[]): number =>
    files.filter(({ state }) => states.includes(state)).length;
  const isArriving = ['uploading', 'uploaded'].includes(upload.state);
  return {
    ...toSummary(upload, await nameOf(actor, upload.uploaded_by)),
    revision: upload.revision,
    description: upload.description,
    progress: await progressOf(actor, files),
    error: upload.error,
    totalCount: files.length,
    successCount: isArriving ? counted('opening', 'ready') : counted('read'),
    failedCount: counted('failed'),
    files: files.map((file) => ({
      id: file.id,
      fileName: file.file_name,
      kind: file.kind,
      state: file.state,
      error: file.error,
      pages: pagesOf(file).map(({ picture, ...page }) => page),
      records:
        draft?.dataRecords.filter((line) => fileOf.get(line.document) === file.id).length ?? 0,
    })),
    fileSchema: draft && spelledOut(draft),
    marks: JSON.parse(upload.marks),
    changes: JSON.parse(upload.changes),
  };
}
