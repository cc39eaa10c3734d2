import { rawMessages as messages, type FileKind } from '../../../../contract/raw-uploads';
import type { Actor } from '../../../platform/actor';
import type { Content } from '../../../platform/blobs';
import type { Config } from '../../../platform/config';
import { inTransaction, mayHaveCommitted } from '../../../platform/database';
import { Refusal } from '../../../platform/errors';
import { enqueue } from '../../../platform/jobs/queue';
import type { Services } from '../../../platform/services';
import { openRawFile } from './jobs';
import { auditUpload, loadFile, lockUpload, saveFile, type FileRow } from './store';

/** A PDF may have this much before its signature. */
const OPENING_BYTES = 1024;

function kindOf(opening: string): FileKind {
  if (opening.startsWith('\x89PNG') || opening.startsWith('\xff\xd8\xff')) return 'image';
  return /%PDF-\d/.test(opening) && !opening.startsWith('PK') ? 'pdf' : 'sheet';
}

/** Tells what the content is as it passes, and refuses it as soon as it is too large for that. */
async function* measured(content: Content, { limits }: Config, seen: { kind: FileKind }): Content {
  let [opening, size] = ['', 0];
  for await (const chunk of content) {
    if (size < OPENING_BYTES) {
      opening = (opening + Buffer.from(chunk).toString('latin1')).slice(0, OPENING_BYTES);
      seen.kind = kindOf(opening);
    }
    size += Buffer.byteLength(chunk);
    const [what, limit] =
      seen.kind === 'image' ? ['image', limits.image] : ['file', limits.workbook];
    if (size > limit) throw new Refusal(messages.tooLarge(what, limit / 2 ** 20), 413);
    yield chunk;
  }
  if (size === 0) throw new Refusal(messages.empty);
}

function whileWaiting(
  actor: Actor,
  { id, raw_upload_id }: FileRow,
  change: (scope: Actor) => Promise<void>,
): Promise<void> {
  return inTransaction(actor, async (scope) => {
    await lockUpload(scope, raw_upload_id);
    if ((await loadFile(scope, id)).state !== 'waiting') throw new Refusal(messages.usedLink, 409);
    await change(scope);
  });
}

/** Stores a file and queues its opening. One that breaks off can be sent to the same address again. */
export async function receiveFile(
  { blobs, config }: Services,
  actor: Actor,
  id: number,
  content: Content,
): Promise<void> {
  const file = await loadFile(actor, id);
  if (file.state !== 'waiting') throw new Refusal(messages.usedLink, 409);
  const seen: { kind: FileKind } = { kind: 'sheet' };
  const { key } = await blobs
    .put(actor, measured(content, config, seen))
    .catch(async (error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      const failed = { state: 'failed', error: error.message } as const;
      await whileWaiting(actor, file, (scope) => saveFile(scope, id, failed));
      throw error;
    });
  try {
    await whileWaiting(actor, file, async (scope) => {
      const job_id = await enqueue(scope, openRawFile, { id });
      await saveFile(scope, id, { state: 'opening', kind: seen.kind, original_blob: key, job_id });
      await auditUpload(scope, file.raw_upload_id, 'receive', { fileName: file.file_name });
    });
  } catch (error) {
    if (!mayHaveCommitted(error)) await blobs.remove(actor, key);
    throw error;
  }
}
