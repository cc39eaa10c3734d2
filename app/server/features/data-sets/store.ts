import { nextState, type DataSetEvent } from '../../../../machines/data-set-stepper';
import type { Reading } from '../../../contract/data-set-preview';
import { dataSetMessages as messages } from '../../../contract/data-sets';
import { httpMessages } from '../../../contract/endpoint';
import { mayOpenUpload, type Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import type { BlobStore } from '../../platform/blobs';
import type { Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import type { DataSetRow } from './table';

export type Changes = Partial<Omit<DataSetRow, 'id' | 'organisation_id' | 'revision'>>;

/** What a failed or cancelled data set is left with: its name, and no content. */
export const EMPTIED: Changes = {
  original_blob: null,
  activity_blob: null,
  rejected_blob: null,
  reading: null,
  names: null,
  meanings: '[]',
  corrections: '[]',
  records: null,
  rejected: null,
  date_from: null,
  date_to: null,
};

export async function loadDataSet({ db, organisationId }: Scope, id: number): Promise<DataSetRow> {
  const row = await db
    .selectFrom('data_sets')
    .selectAll()
    .where('organisation_id', '=', organisationId)
    .where('id', '=', id)
    .executeTakeFirst();
  if (!row) throw new Refusal(messages.notFound, 404);
  return row;
}

export async function loadVisible(actor: Actor, id: number): Promise<DataSetRow> {
  const row = await loadDataSet(actor, id);
  if (!mayOpenUpload(actor, row)) throw new Refusal(messages.notFound, 404);
  return row;
}

export function readingOf({ reading }: DataSetRow): Reading | null {
  return reading === null ? null : JSON.parse(reading);
}

/** Answers 409 if the row changed after it was loaded. */
export async function save(scope: Scope, row: DataSetRow, changes: Changes): Promise<DataSetRow> {
  const saved = await scope.db
    .updateTable('data_sets')
    .set({ ...changes, revision: row.revision + 1 })
    .where('organisation_id', '=', scope.organisationId)
    .where('id', '=', row.id)
    .where('revision', '=', row.revision)
    .returningAll()
    .executeTakeFirst();
  if (!saved) throw new Refusal(httpMessages.stale, 409);
  return saved;
}

/** The only way that a data set changes state. Call it inside a transaction. */
export async function advance(
  scope: Scope,
  row: DataSetRow,
  event: DataSetEvent,
  changes: Changes = {},
): Promise<DataSetRow> {
  const status = nextState(row.status, event);
  if (!status) throw new Refusal(messages.notNow(row.status), 409);
  const { type, ...facts } = event;
  await audit(scope, {
    action: type.toLowerCase(),
    subject: 'dataSet',
    subjectId: row.id,
    detail: { from: row.status, to: status, ...facts },
  });
  return save(scope, row, { ...changes, status });
}

export async function removeBlobs(
  blobs: BlobStore,
  scope: Scope,
  { original_blob, activity_blob, rejected_blob }: Changes,
): Promise<void> {
  for (const key of [original_blob, activity_blob, rejected_blob]) {
    if (key) await blobs.remove(scope, key);
  }
}
