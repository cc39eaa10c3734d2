import { parse } from 'node:path';
import { RAW_LIMITS } from '../../../../contract/raw-documents';
import { rawMessages as messages, type Tickets } from '../../../../contract/raw-uploads';
import type { Actor } from '../../../platform/actor';
import { inTransaction, timestamp } from '../../../platform/database';
import { Refusal } from '../../../platform/errors';
import type { Exchange } from '../../../platform/http/route';
import { signUpload } from '../../../platform/http/signed-upload';
import { RAW_FILE } from './signed-url';
import { advanceUpload, auditUpload, filesOf, lockUpload } from './store';

type NewFiles = { fileName: string; fileType?: string; fileSize?: number }[];

/** Records name their document, and a zip its entries, so no two may be called the same. */
function freeName(given: string, taken: string[]): string {
  const name = given.replace(/\p{Cc}/gu, ' ').replace(/[/\\]/g, '_');
  const isTaken = (candidate: string): boolean =>
    taken.some((other) => other.toLowerCase() === candidate.toLowerCase());
  const { name: stem, ext } = parse(name);
  let free = name;
  for (let copy = 2; isTaken(free); copy++) free = `${stem} (${copy})${ext}`;
  return free;
}

export function nameFor([first = '', ...others]: string[]): string {
  return others.length === 0 ? first : `${first} and ${others.length} more`;
}

/** Files that failed give way to the new ones, as does one that is still awaited under that name. */
async function addFiles(scope: Actor, id: number, files: NewFiles): Promise<[number[], string]> {
  const owner = { organisation_id: scope.organisationId, raw_upload_id: id };
  const sent = files.map(({ fileName }) => fileName);
  await scope.db
    .deleteFrom('raw_files')
    .where((where) => where.and(owner))
    .where('original_blob', 'is', null)
    .where((where) => where.or([where('state', '=', 'failed'), where('file_name', 'in', sent)]))
    .execute();
  const names = (await filesOf(scope, id)).map(({ file_name }) => file_name);
  if (names.length + files.length > RAW_LIMITS.files) throw new Refusal(messages.tooManyFiles);
  const ids: number[] = [];
  for (const { fileName } of files) {
    const file_name = freeName(fileName, names);
    const row = await scope.db
      .insertInto('raw_files')
      .values({ ...owner, file_name, state: 'waiting' })
      .returning('id')
      .executeTakeFirstOrThrow();
    names.push(file_name);
    ids.push(row.id);
  }
  return [ids, nameFor(names)];
}

async function createUpload(scope: Actor): Promise<number> {
  const { id } = await scope.db
    .insertInto('raw_uploads')
    .values({
      organisation_id: scope.organisationId,
      name: '',
      state: 'uploading',
      uploaded_by: scope.accountId,
      uploaded_at: timestamp(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await auditUpload(scope, id, 'create');
  return id;
}

/** An address for each file, in a new upload or one that exists. */
export async function issueTickets(
  exchange: Exchange,
  actor: Actor,
  files: NewFiles,
  existing?: number,
): Promise<Tickets> {
  const { id, fileIds } = await inTransaction(actor, async (scope) => {
    const upload = await lockUpload(scope, existing ?? (await createUpload(scope)));
    const [added, name] = await addFiles(scope, upload.id, files);
    await advanceUpload(scope, upload, { type: 'ADD_FILES' }, { name });
    return { id: upload.id, fileIds: added };
  });
  const { image, workbook } = exchange.services.config.limits;
  const limits = { image, document: workbook };
  const { organisationId, accountId } = actor;
  const signing = fileIds.map((fileId, at) => {
    const { fileType: type, fileSize: size } = files[at] ?? {};
    return signUpload(exchange, RAW_FILE, { organisationId, accountId, fileId, type, size });
  });
  return { id, fileIds, limits, signedUrls: await Promise.all(signing) };
}
