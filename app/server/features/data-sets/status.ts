import type { DataSet, DataSetStatus } from '../../../contract/data-sets';
import type { ListQuery } from '../../../contract/lists';
import { isRestricted, type Actor } from '../../platform/actor';
import { pageOf } from '../../platform/database/paging';
import { findJob, type JobState } from '../../platform/jobs/queue';
import { meaningsOf } from './meanings';
import { readingOf } from './store';
import type { DataSetRow } from './table';
import { warningsFor } from './warnings';

const LISTED = [
  'file_name',
  'description',
  'data_sets.status',
  'uploaded_at',
  'date_from',
  'date_to',
  'records',
  'rejected',
  'data_sets.id',
  'first_name',
  'last_name',
] as const;

const JOB_STATUS: Record<JobState, DataSetStatus['stateMachineStatus']> = {
  waiting: 'INITIAL',
  running: 'RUNNING',
  done: 'SUCCEEDED',
  failed: 'FAILED',
  cancelled: 'ABORTED',
};

type Listed = Pick<
  DataSetRow,
  'id' | 'status' | Extract<keyof DataSetRow, (typeof LISTED)[number]>
>;

function toDataSet(row: Listed & { first_name: string; last_name: string }): DataSet {
  return {
    id: row.id,
    fileName: row.file_name,
    description: row.description,
    processState: row.status,
    uploadedBy: `${row.first_name} ${row.last_name}`,
    uploadedDate: row.uploaded_at,
    from: row.date_from,
    to: row.date_to,
    records: row.records,
    failedCount: row.rejected,
  };
}

export async function listDataSets(
  actor: Actor,
  query: ListQuery,
): Promise<{ items: DataSet[]; total: number }> {
  const selection = actor.db
    .selectFrom('data_sets')
    .innerJoin('accounts', 'accounts.id', 'uploaded_by')
    .select(LISTED)
    .where('organisation_id', '=', actor.organisationId)
    .where('data_sets.status', 'not in', ['processing_failed', 'inactive'])
    .$if(isRestricted(actor), (own) => own.where('uploaded_by', '=', actor.accountId));
  const { rows, total } = await pageOf(selection, query, {
    search: ['file_name', 'description', 'first_name', 'last_name'],
    sorts: {
      fileName: 'file_name',
      uploadedDate: 'uploaded_at',
      from: 'date_from',
      records: 'records',
    },
    fallback: ['data_sets.id', 'desc'],
  });
  return { items: rows.map(toDataSet), total };
}

export async function statusOf(actor: Actor, row: DataSetRow): Promise<DataSetStatus> {
  const uploader = await actor.db
    .selectFrom('accounts')
    .select(['first_name', 'last_name'])
    .where('id', '=', row.uploaded_by)
    .executeTakeFirstOrThrow();
  const job = row.job_id === null ? undefined : await findJob(actor, row.job_id);
  const reading = row.status === 'processing';
  const preview = reading ? null : readingOf(row);
  const indicators = preview ? await meaningsOf(actor, row) : [];
  return {
    ...toDataSet({ ...row, ...uploader }),
    revision: row.revision,
    stateMachineStatus: JOB_STATUS[job?.state ?? 'waiting'],
    progress: job?.progress ?? 0,
    error: row.error,
    totalRows: preview && preview.accepted + preview.rejected + preview.withoutValues,
    previewType: preview && (preview.rejected === 0 && preview.records > 0 ? 'valid' : 'invalid'),
    preview,
    indicators,
    warnings: await warningsFor(actor, row, indicators),
  };
}
