import type { Generated, Selectable } from 'kysely';
import {
  nextState,
  type DataSetEvent,
  type DataSetState,
} from '../../../../../machines/data-set-stepper';
import type { Reading } from '../../../../contract/data-set-preview';
import { dataSetMessages } from '../../../../contract/data-sets';
import type { Scope } from '../../../platform/database';
import { Refusal } from '../../../platform/errors';
import { cancelJob } from '../../../platform/jobs/queue';

/** A sheet on its way into a draft. It takes a data set's steps, but never becomes one. */
interface SheetsTable {
  id: Generated<number>;
  organisation_id: number;
  request_id: number;
  file_name: string;
  blob: string;
  size: number;
  status: DataSetState;
  job_id: number | null;
  error: string | null;
  reading: string | null;
  /** Its `Series`. */
  series: Generated<string>;
  corrections: Generated<string>;
  revision: Generated<number>;
}
export type StoredSheet = Selectable<SheetsTable>;

declare module '../../../platform/database' {
  interface Tables {
    submission_sheets: SheetsTable;
  }
}

export function findSheet(
  { db, organisationId }: Scope,
  requestId: number,
): Promise<StoredSheet | undefined> {
  return db
    .selectFrom('submission_sheets')
    .selectAll()
    .where((where) => where.and({ organisation_id: organisationId, request_id: requestId }))
    .executeTakeFirst();
}

export const readingIn = ({ reading }: StoredSheet): Reading | null =>
  reading === null ? null : JSON.parse(reading);

export function stateAfter({ status }: StoredSheet, event: DataSetEvent): DataSetState {
  const next = nextState(status, event);
  if (!next) throw new Refusal(dataSetMessages.notNow(status), 409);
  return next;
}

export async function advanceSheet(
  { db }: Scope,
  sheet: StoredSheet,
  event: DataSetEvent,
  changes: Partial<StoredSheet> = {},
): Promise<void> {
  await db
    .updateTable('submission_sheets')
    .set({ ...changes, status: stateAfter(sheet, event), revision: sheet.revision + 1 })
    .where('id', '=', sheet.id)
    .execute();
}

/** Resolves to what it was, so that its file can go once the transaction has ended. */
export async function dropSheet(scope: Scope, requestId: number): Promise<StoredSheet | undefined> {
  const sheet = await findSheet(scope, requestId);
  if (sheet?.job_id) await cancelJob(scope, sheet.job_id);
  if (sheet) await scope.db.deleteFrom('submission_sheets').where('id', '=', sheet.id).execute();
  return sheet;
}
