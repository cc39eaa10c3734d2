import { formatRange } from 'tessera-esg/registry';
import type { DataSetState } from '../../../../machines/data-set-stepper';
import { urlOf } from '../../../contract/client';
import type { Reading } from '../../../contract/data-set-preview';
import {
  dataSetsApi,
  LISTED_STATES,
  STATUS_NUMBERS,
  type DataSet,
  type DataSetStatus,
  type ListedState,
} from '../../../contract/data-sets';
import type { ListQuery } from '../../../contract/lists';
import { openableUploads, type Actor } from '../../platform/actor';
import { pageOf } from '../../platform/database/paging';
import { findJob, TIMED_OUT, type JobState } from '../../platform/jobs/queue';
import { meaningsOf } from './meanings';
import { lineageOf, type Lineage } from './quality/lineage';
import { readingOf } from './store';
import type { DataSetRow } from './table';
import { warningsFor } from './warnings';

const JOB_STATUS: Record<JobState, DataSetStatus['stateMachineStatus']> = {
  waiting: 'INITIAL',
  running: 'RUNNING',
  done: 'SUCCEEDED',
  failed: 'FAILED',
  cancelled: 'ABORTED',
};

const UNFINISHED: DataSetState[] = ['uploading', 'processing', 'mapping', 'pending_confirmation'];

function statesFor(state?: ListedState): DataSetState[] {
  if (state) return state === 'unfinished' ? UNFINISHED : [state];
  return LISTED_STATES.flatMap(statesFor);
}

function fileTypeOf(fileName: string, reading: Reading | null): string {
  const isWorkbook = reading ? reading.sheets.length > 0 : /\.(xls.?|ods)$/i.test(fileName);
  return isWorkbook ? 'file/xlsx' : 'file/csv';
}

function toDataSet(
  row: DataSetRow & { first_name: string; last_name: string },
  lineage: Lineage,
): DataSet {
  const { id, date_from: from, date_to: to } = row;
  const reading = readingOf(row);
  return {
    id,
    fileName: row.file_name,
    description: row.description,
    processState: row.status,
    status: STATUS_NUMBERS[row.status],
    uploadedBy: `${row.first_name} ${row.last_name}`,
    uploadedDate: row.uploaded_at,
    from,
    to,
    dateRange: from && to && formatRange([from, to]),
    records: row.records,
    totalCount: reading && reading.accepted + reading.rejected + reading.withoutValues,
    successCount: reading && reading.accepted,
    failedCount: row.rejected,
    fileUrl: row.original_blob && urlOf(dataSetsApi.downloadOriginal, { params: { id } }),
    fileType: fileTypeOf(row.file_name, reading),
    documentType: row.document_type,
    sourceType: row.source_type ?? (reading?.template ? 'tessera_sheet' : 'custom'),
    executionArn: row.job_id === null ? null : `tessera:job:${row.job_id}`,
    ...lineage,
  };
}

export async function listDataSets(
  actor: Actor,
  query: ListQuery & { state?: ListedState },
): Promise<{ items: DataSet[]; total: number }> {
  const selection = actor.db
    .selectFrom('data_sets')
    .innerJoin('accounts', 'accounts.id', 'uploaded_by')
    .selectAll('data_sets')
    .select(['first_name', 'last_name'])
    .where('organisation_id', '=', actor.organisationId)
    .where('data_sets.status', 'in', statesFor(query.state))
    .where(openableUploads(actor));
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
  const lineage = await lineageOf(
    actor,
    rows.map(({ id }) => id),
  );
  return { items: rows.map((row) => toDataSet(row, lineage(row.id))), total };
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
  const lineage = await lineageOf(actor, [row.id]);
  return {
    ...toDataSet({ ...row, ...uploader }, lineage(row.id)),
    revision: row.revision,
    stateMachineStatus:
      job?.error === TIMED_OUT ? 'TIMED_OUT' : JOB_STATUS[job?.state ?? 'waiting'],
    progress: job?.progress ?? 0,
    error: row.error,
    totalRows: preview && preview.accepted + preview.rejected + preview.withoutValues,
    previewType: preview && (preview.rejected === 0 && preview.records > 0 ? 'valid' : 'invalid'),
    preview,
    indicators,
    warnings: await warningsFor(actor, row, indicators),
  };
}
