import { Readable } from 'node:stream';
import {
  FINANCIAL_COLUMNS,
  RAW_LIMITS,
  WHOLE_PAGE,
  type FileSchema,
} from '../../../../contract/raw-documents';
import { rawMessages as messages } from '../../../../contract/raw-uploads';
import { mayHaveCommitted, type Scope } from '../../../platform/database';
import { Refusal } from '../../../platform/errors';
import { enqueue, type Job, type JobContext } from '../../../platform/jobs/queue';
import type { Task } from '../../../platform/tasks';
import { loadCurrency } from '../../accounts';
import { removeAll } from './discard';
import {
  advanceUpload,
  filesOf,
  loadFile,
  lockUpload,
  pagesOf,
  saveFile,
  type FileRow,
  type StoredPage,
  type UploadRow,
} from './store';
import { openTask, parseTask, recogniseTask } from './tasks';

// Each file is a job of its own, so one that fails or crashes stops no other.

const MINUTE = 60_000;
const ALLOWED = { opening: 5 * MINUTE, page: 5 * MINUTE, parsing: 5 * MINUTE };

async function runWithin<Input, Output>(
  milliseconds: number,
  { services, signal, report }: JobContext,
  task: Task<Input, Output>,
  input: Input,
): Promise<Output> {
  const late = AbortSignal.timeout(milliseconds);
  const control = { signal: AbortSignal.any([signal, late]), onProgress: report };
  return services.runTask(task, input, control).catch((error: unknown) => {
    throw late.aborted ? new Refusal(messages.tooSlow) : error;
  });
}

export const isWanted = (file: FileRow): boolean =>
  file.kind === 'sheet' || pagesOf(file).some(({ chosen }) => chosen);

/** Starts whatever comes next, once a file has changed state. Call it with the upload locked. */
export async function carryOn(scope: Scope, upload: UploadRow): Promise<UploadRow> {
  const files = await filesOf(scope, upload.id);
  if (upload.state === 'uploaded' && files.every(({ state }) => state === 'failed')) {
    return advanceUpload(scope, upload, { type: 'FAIL' });
  }
  if (upload.state !== 'processing' || files.some(({ state }) => state === 'reading'))
    return upload;

  const next = files.find((file) => file.state === 'ready' && isWanted(file));
  if (next) {
    const job_id = await enqueue(scope, readRawFile, { id: next.id });
    await saveFile(scope, next.id, { state: 'reading', job_id });
  }
  if (next || files.some(({ state }) => state === 'opening')) return upload;
  const usable = files.filter(({ state }) => state === 'read').length;
  const job_id = usable > 0 ? await enqueue(scope, parseRawUpload, { id: upload.id }) : null;
  return advanceUpload(scope, upload, { type: 'RECOGNISED', usable }, { job_id });
}

async function settle(scope: Scope, file: FileRow, changes: Partial<FileRow>): Promise<void> {
  const upload = await lockUpload(scope, file.raw_upload_id);
  await saveFile(scope, file.id, changes);
  await carryOn(scope, upload);
}

async function commitFile(
  { commit, services, scope }: JobContext,
  file: FileRow,
  changes: Partial<FileRow>,
  made: (string | null)[],
): Promise<void> {
  try {
    await commit((writing) => settle(writing, file, changes));
  } catch (error) {
    if (!mayHaveCommitted(error)) await removeAll(services, scope, made);
    throw error;
  }
}

export const openRawFile: Job<{ id: number }> = {
  kind: 'open-raw-file',

  async run({ id }, context) {
    const { services, scope } = context;
    const { blobs, config } = services;
    const file = await loadFile(scope, id);
    const { kind, original_blob } = file;
    if (!kind || !original_blob) return;
    const path = await blobs.localPath(scope, original_blob);
    await blobs.withScratch(async (folder) => {
      const input = { path, kind, folder, maxWorkbookBytes: config.limits.workbook };
      const pictures = await runWithin(ALLOWED.opening, context, openTask, input);
      const pages: StoredPage[] = [];
      for (const [at, { path: drawn, ...size }] of pictures.entries()) {
        const picture = await blobs.adopt(scope, drawn);
        pages.push({ number: at + 1, ...size, chosen: true, crop: WHOLE_PAGE, picture });
      }
      const made = pages.map(({ picture }) => picture);
      await commitFile(context, file, { state: 'ready', pages: JSON.stringify(pages) }, made);
    });
  },

  async onFailure({ id }, scope, error, services) {
    const file = await loadFile(scope, id);
    await settle(scope, file, { state: 'failed', error, original_blob: null });
    await removeAll(services, scope, [file.original_blob]);
  },
};

export const readRawFile: Job<{ id: number }> = {
  kind: 'read-raw-file',

  async run({ id }, context) {
    const { services, scope } = context;
    const file = await loadFile(scope, id);
    const { kind, original_blob } = file;
    let words_blob = null;
    if (kind && kind !== 'sheet' && original_blob) {
      const path = await services.blobs.localPath(scope, original_blob);
      const pages = pagesOf(file).filter(({ chosen }) => chosen);
      const allowed = ALLOWED.page * pages.length;
      const words = await runWithin(allowed, context, recogniseTask, { path, kind, pages });
      words_blob = (await services.blobs.put(scope, Readable.from([JSON.stringify(words)]))).key;
    }
    await commitFile(context, file, { state: 'read', words_blob }, [words_blob]);
  },

  // The file stays, since other pages or another crop may read better.
  onFailure: async ({ id }, scope, error) =>
    settle(scope, await loadFile(scope, id), { state: 'failed', error }),
};

export const parseRawUpload: Job<{ id: number }> = {
  kind: 'parse-raw-upload',

  async run({ id }, context) {
    const { services, scope, commit } = context;
    const read = (await filesOf(scope, id)).filter(({ state }) => state === 'read');
    const files = await Promise.all(
      read.map(async (file) => ({
        id: file.id,
        isSheet: file.kind === 'sheet',
        path: await services.blobs.localPath(scope, file.words_blob ?? file.original_blob ?? ''),
      })),
    );
    const currency = await loadCurrency(scope);
    const input = { files, maxWorkbookBytes: services.config.limits.workbook, currency };
    const found = await runWithin(ALLOWED.parsing, context, parseTask, input);
    const schema: FileSchema = {
      labels: [...FINANCIAL_COLUMNS],
      dataRecords: found.flatMap(({ lines }) => lines),
      properties: { documents: found.flatMap(({ documents }) => documents) },
    };
    if (schema.dataRecords.length > RAW_LIMITS.lines) throw new Refusal(messages.tooManyLines);
    const extracted = JSON.stringify(schema);
    const marks = JSON.stringify(found.flatMap((extraction) => extraction.marks));
    await commit(async (writing) => {
      const upload = await lockUpload(writing, id);
      const changes = { extracted, draft: extracted, marks };
      await advanceUpload(writing, upload, { type: 'PARSED' }, changes);
      for (const file of read) await saveFile(writing, file.id, { words_blob: null });
    });
    await removeAll(
      services,
      scope,
      read.map(({ words_blob }) => words_blob),
    );
  },

  async onFailure({ id }, scope, error) {
    await advanceUpload(scope, await lockUpload(scope, id), { type: 'FAIL' }, { error });
  },
};

export const rawJobs: Job<unknown>[] = [openRawFile, readRawFile, parseRawUpload];
