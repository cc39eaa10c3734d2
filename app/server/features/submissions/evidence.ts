import type { Generated, Selectable } from 'kysely';
import type { Download } from '../../../contract/endpoint';
import {
  LARGEST_FILE_MIB,
  MOST_EVIDENCE,
  submissionMessages as messages,
  type Evidence,
} from '../../../contract/submissions';
import type { Actor } from '../../platform/actor';
import { atMost, type Content } from '../../platform/blobs';
import { inTransaction, mayHaveCommitted, type Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { loadAnswerable, loadOwn, type Asked } from './requests';

interface EvidenceTable {
  id: Generated<number>;
  organisation_id: number;
  request_id: number;
  file_name: string;
  blob: string;
  size: number;
  /** A round lists it, so the organisation may read it and it is kept. */
  is_submitted: Generated<number>;
  is_removed: Generated<number>;
}
type StoredEvidence = Selectable<EvidenceTable>;
export type SentFile = Pick<StoredEvidence, 'file_name' | 'blob' | 'size'>;

declare module '../../platform/database' {
  interface Tables {
    submission_evidence: EvidenceTable;
  }
}

export async function evidenceOf({ db }: Scope, requestId: number): Promise<Evidence[]> {
  return db
    .selectFrom('submission_evidence')
    .select(['id', 'file_name as fileName', 'size'])
    .where((where) => where.and({ request_id: requestId, is_removed: 0 }))
    .orderBy('id')
    .execute();
}

export async function pinEvidence(scope: Scope, requestId: number): Promise<Evidence[]> {
  await scope.db
    .updateTable('submission_evidence')
    .set({ is_submitted: 1 })
    .where('request_id', '=', requestId)
    .execute();
  return evidenceOf(scope, requestId);
}

/** Stores a file that a supplier sends for a request, and takes it back if `keep` fails. */
export async function receiveFile<T>(
  services: Services,
  actor: Actor,
  { id, fileName, content }: { id: number; fileName: string; content: Content },
  keep: (scope: Actor, asked: Asked, file: SentFile) => Promise<T>,
): Promise<T> {
  const { blobs } = services;
  await loadAnswerable(actor, id, services.now());
  const limited = atMost(LARGEST_FILE_MIB * 2 ** 20, content, messages.tooLarge);
  const { key, size } = await blobs.put(actor, limited);
  const file = { file_name: fileName.replace(/\p{Cc}/gu, ' '), blob: key, size };
  try {
    if (size === 0) throw new Refusal(messages.emptyFile);
    return await inTransaction(actor, async (scope) =>
      keep(scope, await loadAnswerable(scope, id, services.now()), file),
    );
  } catch (error) {
    if (!mayHaveCommitted(error)) await blobs.remove(actor, key);
    throw error;
  }
}

/** Call it with the request locked. */
export async function addEvidence(scope: Scope, asked: Asked, file: SentFile): Promise<Evidence> {
  if ((await evidenceOf(scope, asked.id)).length >= MOST_EVIDENCE)
    throw new Refusal(messages.tooManyFiles);
  return scope.db
    .insertInto('submission_evidence')
    .values({ ...file, organisation_id: scope.organisationId, request_id: asked.id })
    .returning(['id', 'file_name as fileName', 'size'])
    .executeTakeFirstOrThrow();
}

async function loadEvidence({ db, organisationId }: Scope, id: number): Promise<StoredEvidence> {
  const row = await db
    .selectFrom('submission_evidence')
    .selectAll()
    .where((where) => where.and({ organisation_id: organisationId, id }))
    .executeTakeFirst();
  if (!row) throw new Refusal(messages.noEvidence, 404);
  return row;
}

export async function removeEvidence(services: Services, actor: Actor, id: number): Promise<void> {
  const { request_id } = await loadEvidence(actor, id);
  const unused = await inTransaction(actor, async (scope) => {
    await loadAnswerable(scope, request_id, services.now());
    const { db } = scope;
    await db
      .updateTable('submission_evidence')
      .set({ is_removed: 1 })
      .where('id', '=', id)
      .execute();
    return db
      .deleteFrom('submission_evidence')
      .where((where) => where.and({ id, is_submitted: 0 }))
      .returning('blob')
      .executeTakeFirst();
  });
  if (unused) await services.blobs.remove(actor, unused.blob);
}

const toDownload = ({ blobs }: Services, scope: Scope, row: StoredEvidence): Download => ({
  fileName: row.file_name,
  contentType: 'application/octet-stream',
  content: blobs.read(scope, row.blob),
});

export async function ownEvidence(services: Services, actor: Actor, id: number): Promise<Download> {
  const row = await loadEvidence(actor, id);
  await loadOwn(actor, row.request_id);
  return toDownload(services, actor, row);
}

export async function submittedEvidence(
  services: Services,
  scope: Scope,
  id: number,
): Promise<Download> {
  const row = await loadEvidence(scope, id);
  if (!row.is_submitted) throw new Refusal(messages.noEvidence, 404);
  return toDownload(services, scope, row);
}
