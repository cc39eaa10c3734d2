import type { Generated, Selectable } from 'kysely';
import { nextRawState, type RawEvent, type RawState } from '../../../../../machines/raw-upload';
import type { FileSchema } from '../../../../contract/raw-documents';
import {
  rawMessages as messages,
  type FileKind,
  type FileState,
  type RawPage,
} from '../../../../contract/raw-uploads';
import { mayOpenUpload, type Actor } from '../../../platform/actor';
import { audit } from '../../../platform/audit';
import type { Scope } from '../../../platform/database';
import { Refusal } from '../../../platform/errors';

interface RawUploadsTable {
  id: Generated<number>;
  organisation_id: number;
  name: string;
  state: RawState;
  uploaded_by: number;
  uploaded_at: string;
  description: Generated<string>;
  revision: Generated<number>;
  /** The job that parses the words. */
  job_id: number | null;
  error: string | null;
  /** A FileSchema as it was read, which no correction touches. */
  extracted: string | null;
  marks: Generated<string>;
  /** The FileSchema as people have corrected it. */
  draft: string | null;
  changes: Generated<string>;
  data_set_id: number | null;
}
export type UploadRow = Selectable<RawUploadsTable>;

interface RawFilesTable {
  id: Generated<number>;
  organisation_id: number;
  raw_upload_id: number;
  file_name: string;
  state: FileState;
  kind: FileKind | null;
  original_blob: string | null;
  /** Its PageWords, from when it is read until they are parsed. */
  words_blob: string | null;
  pages: Generated<string>;
  /** The job that opens or reads it. */
  job_id: number | null;
  error: string | null;
}
export type FileRow = Selectable<RawFilesTable>;

declare module '../../../platform/database' {
  interface Tables {
    raw_uploads: RawUploadsTable;
    raw_files: RawFilesTable;
  }
}

export type StoredPage = RawPage & { picture: string };

export const pagesOf = ({ pages }: FileRow): StoredPage[] => JSON.parse(pages);

export function schemaIn(json: string | null): FileSchema | null {
  return json === null ? null : JSON.parse(json);
}

export function blobsOf(file: FileRow): (string | null)[] {
  return [file.original_blob, file.words_blob, ...pagesOf(file).map(({ picture }) => picture)];
}

function visible(scope: Scope | Actor, row: UploadRow | undefined): UploadRow {
  const isHidden = row && 'roles' in scope && !mayOpenUpload(scope, row);
  if (!row || isHidden) throw new Refusal(messages.notFound, 404);
  return row;
}

export async function loadUpload(scope: Scope | Actor, id: number): Promise<UploadRow> {
  const row = await scope.db
    .selectFrom('raw_uploads')
    .selectAll()
    .where((where) => where.and({ organisation_id: scope.organisationId, id }))
    .executeTakeFirst();
  return visible(scope, row);
}

/** Loads it in a transaction, and holds off every other change to it and its files. */
export async function lockUpload(scope: Scope | Actor, id: number): Promise<UploadRow> {
  const row = await scope.db
    .updateTable('raw_uploads')
    .set((column) => ({ revision: column.ref('revision') }))
    .where((where) => where.and({ organisation_id: scope.organisationId, id }))
    .returningAll()
    .executeTakeFirst();
  return visible(scope, row);
}

export function uploadBehind(scope: Scope, dataSetId: number): Promise<UploadRow | undefined> {
  return scope.db
    .selectFrom('raw_uploads')
    .selectAll()
    .where((where) => where.and({ organisation_id: scope.organisationId, data_set_id: dataSetId }))
    .executeTakeFirst();
}

export function saveUpload(
  scope: Scope,
  { id, revision }: UploadRow,
  changes: Partial<UploadRow>,
): Promise<UploadRow> {
  return scope.db
    .updateTable('raw_uploads')
    .set({ ...changes, revision: revision + 1 })
    .where((where) => where.and({ organisation_id: scope.organisationId, id }))
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function auditUpload(scope: Scope, id: number, action: string, detail = {}): Promise<void> {
  return audit(scope, { action, subject: 'rawUpload', subjectId: id, detail });
}

/** The only way that an upload changes state. Call it with the upload locked. */
export async function advanceUpload(
  scope: Scope,
  row: UploadRow,
  event: RawEvent,
  changes: Partial<UploadRow> = {},
): Promise<UploadRow> {
  const state = nextRawState(row.state, event);
  if (!state) throw new Refusal(messages.notNow(row.state), 409);
  const error = state === 'failed' ? messages.noneUsable : null;
  // Saved first, since adding files gives the upload its name.
  const saved = await saveUpload(scope, row, { error, ...changes, state });
  await auditUpload(scope, row.id, event.type.toLowerCase(), { from: row.state, to: state });
  return saved;
}

export function filesOf({ db, organisationId }: Scope, uploadId: number): Promise<FileRow[]> {
  return db
    .selectFrom('raw_files')
    .selectAll()
    .where((where) => where.and({ organisation_id: organisationId, raw_upload_id: uploadId }))
    .orderBy('id')
    .execute();
}

export async function loadFile({ db, organisationId }: Scope, id: number): Promise<FileRow> {
  const row = await db
    .selectFrom('raw_files')
    .selectAll()
    .where((where) => where.and({ organisation_id: organisationId, id }))
    .executeTakeFirst();
  if (!row) throw new Refusal(messages.notFound, 404);
  return row;
}

export async function saveFile(scope: Scope, id: number, changes: Partial<FileRow>): Promise<void> {
  await scope.db
    .updateTable('raw_files')
    .set(changes)
    .where((where) => where.and({ organisation_id: scope.organisationId, id }))
    .execute();
}
