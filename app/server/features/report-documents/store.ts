import type { Generated, Selectable } from 'kysely';
import type { DocumentFormat } from '../../../contract/report-documents';
import type { Scope } from '../../platform/database';

interface DocumentsTable {
  id: Generated<number>;
  organisation_id: number;
  report_id: number;
  /** The latest attempt, and the report's fingerprint when that was asked for. */
  job_id: number;
  asked_for: string;
  /** The fingerprint of what the files say. */
  made_from: string | null;
  generated_at: string | null;
  files: string | null;
}
export type Documents = Selectable<DocumentsTable>;

declare module '../../platform/database' {
  interface Tables {
    report_documents: DocumentsTable;
  }
}

export interface StoredFile {
  format: DocumentFormat;
  fileName: string;
  size: number;
  blob: string;
}

export function findDocuments(
  { db, organisationId }: Scope,
  reportId: number,
): Promise<Documents | undefined> {
  return db
    .selectFrom('report_documents')
    .selectAll()
    .where((where) => where.and({ organisation_id: organisationId, report_id: reportId }))
    .executeTakeFirst();
}

export function filesOf(documents: Documents | undefined): StoredFile[] {
  return JSON.parse(documents?.files ?? '[]');
}

export async function storeAttempt(
  { db, organisationId }: Scope,
  reportId: number,
  attempt: Pick<Documents, 'job_id' | 'asked_for'>,
): Promise<void> {
  await db
    .insertInto('report_documents')
    .values({ organisation_id: organisationId, report_id: reportId, ...attempt })
    .onConflict((same) => same.column('report_id').doUpdateSet(attempt))
    .execute();
}

export async function storeFiles(
  { db, organisationId }: Scope,
  reportId: number,
  made: Pick<Documents, 'made_from' | 'generated_at'>,
  files: StoredFile[],
): Promise<void> {
  await db
    .updateTable('report_documents')
    .set({ ...made, files: JSON.stringify(files) })
    .where((where) => where.and({ organisation_id: organisationId, report_id: reportId }))
    .execute();
}

export async function deleteDocuments(
  { db, organisationId }: Scope,
  reportId: number,
): Promise<void> {
  await db
    .deleteFrom('report_documents')
    .where((where) => where.and({ organisation_id: organisationId, report_id: reportId }))
    .execute();
}

/** Call it first in a transaction: two that ask for one report's documents then take turns. */
export async function takeTurn({ db, organisationId }: Scope, reportId: number): Promise<void> {
  await db
    .updateTable('reports')
    .set({ organisation_id: organisationId })
    .where((where) => where.and({ organisation_id: organisationId, id: reportId }))
    .execute();
}
