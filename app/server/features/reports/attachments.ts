import type { Generated, Selectable } from 'kysely';
import type { Download } from '../../../contract/endpoint';
import type { Attachment } from '../../../contract/report-content';
import { reviewMessages as messages } from '../../../contract/report-review';
import type { Actor } from '../../platform/actor';
import { atMost, type Content } from '../../platform/blobs';
import { inTransaction, mayHaveCommitted, timestamp, type Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { sectionOf } from './answers';
import { logEdit } from './history';
import { checkEditable, lockEditable } from './rights';
import { openReport, saveReport, type Report } from './store';

interface AttachmentsTable {
  id: Generated<number>;
  organisation_id: number;
  report_id: number;
  key: string;
  file_name: string;
  blob: string;
  size: number;
  sha256: string;
  /** Set in place of deleting, once a round may have pinned it. */
  removed_at: string | null;
}
type StoredAttachment = Selectable<AttachmentsTable>;

declare module '../../platform/database' {
  interface Tables {
    report_attachments: AttachmentsTable;
  }
}

const MOST_IN_SECTION = 20;

function currentRows({ db }: Scope, reportId: number): Promise<StoredAttachment[]> {
  return db
    .selectFrom('report_attachments')
    .selectAll()
    .where('report_id', '=', reportId)
    .where('removed_at', 'is', null)
    .orderBy('id')
    .execute();
}

export async function attachmentsOf(scope: Scope, reportId: number): Promise<Attachment[]> {
  return (await currentRows(scope, reportId)).map(({ id, key, file_name, size, sha256 }) => ({
    id,
    key,
    fileName: file_name,
    size,
    sha256,
  }));
}

/** The two reports then share the stored files. */
export async function copyAttachments(scope: Scope, from: Report, to: Report): Promise<void> {
  for (const { id, ...row } of await currentRows(scope, from.id)) {
    await scope.db
      .insertInto('report_attachments')
      .values({ ...row, report_id: to.id })
      .execute();
  }
}

export async function attach(
  { blobs, config }: Services,
  actor: Actor,
  reportId: number,
  { key, fileName, content }: { key: string; fileName: string; content: Content },
): Promise<number> {
  await sectionOf(actor, checkEditable(actor, await openReport(actor, reportId)), key);
  const limited = atMost(config.limits.workbook, content, messages.tooLarge);
  const { key: blob, size, sha256 } = await blobs.put(actor, limited);
  try {
    if (size === 0) throw new Refusal(messages.emptyFile);
    return await inTransaction(actor, async (scope) => {
      await saveReport(scope, await lockEditable(scope, reportId));
      const beside = (await currentRows(scope, reportId)).filter((row) => row.key === key);
      if (beside.length >= MOST_IN_SECTION) throw new Refusal(messages.tooMany(MOST_IN_SECTION));
      const owner = { organisation_id: scope.organisationId, report_id: reportId };
      const { id } = await scope.db
        .insertInto('report_attachments')
        .values({ ...owner, key, file_name: fileName, blob, size, sha256 })
        .returning('id')
        .executeTakeFirstOrThrow();
      await logEdit(scope, reportId);
      return id;
    });
  } catch (error) {
    if (!mayHaveCommitted(error)) await blobs.remove(actor, blob);
    throw error;
  }
}

export async function findAttachment(
  { db, organisationId }: Scope,
  id: number,
): Promise<StoredAttachment> {
  const row = await db
    .selectFrom('report_attachments')
    .selectAll()
    .where((where) => where.and({ id, organisation_id: organisationId }))
    .executeTakeFirst();
  if (!row) throw new Refusal(messages.noAttachment, 404);
  return row;
}

/** It may be any kind of file, so it is only ever served as bytes to save. */
export function toDownload({ blobs }: Services, row: StoredAttachment): Download {
  return {
    fileName: row.file_name,
    contentType: 'application/octet-stream',
    content: blobs.read({ organisationId: row.organisation_id }, row.blob),
  };
}

export async function detach({ blobs }: Services, actor: Actor, id: number): Promise<void> {
  const { report_id, blob } = await findAttachment(actor, id);
  const mayBePinned = await inTransaction(actor, async (scope) => {
    const report = await saveReport(scope, await lockEditable(scope, report_id));
    await logEdit(scope, report_id);
    const isShared = report.round > 0 || report.earlier_id !== null;
    const change = isShared
      ? scope.db
          .updateTable('report_attachments')
          .set({ removed_at: timestamp() })
          .where('id', '=', id)
      : scope.db.deleteFrom('report_attachments').where('id', '=', id);
    await change.execute();
    return isShared;
  });
  if (!mayBePinned) await blobs.remove(actor, blob);
}
