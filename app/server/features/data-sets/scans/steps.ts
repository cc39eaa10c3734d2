import { httpMessages } from '../../../../contract/endpoint';
import { SMALLEST_CROP } from '../../../../contract/raw-documents';
import { rawMessages as messages, type RawEdit } from '../../../../contract/raw-uploads';
import type { Actor } from '../../../platform/actor';
import { inTransaction } from '../../../platform/database';
import { Refusal } from '../../../platform/errors';
import { cancelJob } from '../../../platform/jobs/queue';
import type { Services } from '../../../platform/services';
import { cancelDataSet } from '../confirm';
import { loadDataSet } from '../store';
import { correctUpload } from './corrections';
import { removeAll } from './discard';
import { carryOn, isWanted } from './jobs';
import {
  advanceUpload,
  auditUpload,
  filesOf,
  lockUpload,
  pagesOf,
  saveFile,
  saveUpload,
  type UploadRow,
} from './store';

export function flagUpload(actor: Actor, id: number): Promise<UploadRow> {
  return inTransaction(actor, async (scope) => {
    const upload = await lockUpload(scope, id);
    const files = await filesOf(scope, id);
    for (const file of files.filter(({ state }) => state === 'waiting')) {
      const error = messages.uploadFailed(file.file_name);
      await saveFile(scope, file.id, { state: 'failed', error });
    }
    const usable = files.filter(({ original_blob }) => original_blob).length;
    return advanceUpload(scope, upload, { type: 'FLAG', usable });
  });
}

/** Files that an earlier reading has touched are ready to be read again. */
async function resetFiles(scope: Actor, id: number): Promise<(string | null)[]> {
  const files = await filesOf(scope, id);
  const opened = files.filter((file) => file.original_blob && file.state !== 'opening');
  for (const file of opened) {
    if (file.job_id) await cancelJob(scope, file.job_id);
    await saveFile(scope, file.id, { state: 'ready', error: null, words_blob: null });
  }
  return opened.map(({ words_blob }) => words_blob);
}

export async function processUpload(
  services: Services,
  actor: Actor,
  id: number,
): Promise<UploadRow> {
  const [upload, stale] = await inTransaction(actor, async (scope) => {
    const started = await advanceUpload(scope, await lockUpload(scope, id), { type: 'PROCESS' });
    const files = await filesOf(scope, id);
    if (!files.some((file) => file.state === 'opening' || isWanted(file))) {
      throw new Refusal(messages.noPagesChosen);
    }
    const words = await resetFiles(scope, id);
    return [await carryOn(scope, started), words] as const;
  });
  await removeAll(services, actor, stale);
  return upload;
}

async function choosePages(
  scope: Actor,
  upload: UploadRow,
  choices: NonNullable<RawEdit['pages']>,
): Promise<void> {
  if (upload.state !== 'uploaded') throw new Refusal(messages.notNow(upload.state), 409);
  const files = (await filesOf(scope, upload.id)).map((row) => ({ row, pages: pagesOf(row) }));
  for (const { fileId, number, chosen, crop } of choices) {
    const file = files.find(({ row }) => row.id === fileId);
    if (!file) throw new Refusal(messages.unknownPart(String(fileId)));
    const page = file.pages[number - 1];
    if (!page) throw new Refusal(messages.noSuchPage(file.row.file_name, number));
    const { left, top, right, bottom } = crop ?? page.crop;
    if (1 - Math.max(left + right, top + bottom) < SMALLEST_CROP - 1e-6) {
      throw new Refusal(messages.cropTooSmall(file.row.file_name, number));
    }
    Object.assign(page, { chosen: chosen ?? page.chosen, crop: { left, top, right, bottom } });
  }
  for (const { row, pages } of files.filter((file) => file.pages.length > 0)) {
    await saveFile(scope, row.id, { pages: JSON.stringify(pages) });
  }
}

export function checkRevision(upload: UploadRow, revision = upload.revision): void {
  if (revision !== upload.revision) throw new Refusal(httpMessages.stale, 409);
}

async function recallUpload(
  services: Services,
  scope: Actor,
  upload: UploadRow,
): Promise<UploadRow> {
  // Unlinked first, or cancelling the data set would delete the documents too.
  const recalled = await advanceUpload(scope, upload, { type: 'RECALL' }, { data_set_id: null });
  const dataSet = await loadDataSet(scope, upload.data_set_id ?? 0);
  if (dataSet.status !== 'processing_failed') await cancelDataSet(services, scope, dataSet.id);
  return recalled;
}

export async function editUpload(
  services: Services,
  actor: Actor,
  id: number,
  { revision, recall, reopen, pages, fileSchema, description }: RawEdit,
): Promise<UploadRow> {
  let stale: (string | null)[] = [];
  const edited = await inTransaction(actor, async (scope) => {
    let upload = await lockUpload(scope, id);
    checkRevision(upload, revision);
    if (recall) return recallUpload(services, scope, upload);
    if (upload.state === 'submitted') throw new Refusal(messages.notNow(upload.state), 409);
    if (reopen) {
      if (upload.job_id) await cancelJob(scope, upload.job_id);
      const unread = { extracted: null, draft: null, marks: '[]', changes: '[]' };
      stale = await resetFiles(scope, id);
      upload = await carryOn(scope, await advanceUpload(scope, upload, { type: 'REOPEN' }, unread));
    }
    if (pages) await choosePages(scope, upload, pages);
    if (pages || description !== undefined) {
      await auditUpload(scope, id, 'edit', { pages, description });
      upload = await saveUpload(scope, upload, { description });
    }
    return fileSchema ? correctUpload(scope, upload, fileSchema) : upload;
  });
  await removeAll(services, actor, stale);
  return edited;
}
