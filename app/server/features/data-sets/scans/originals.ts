import { Zip, ZipPassThrough } from 'fflate';
import type { Download } from '../../../../contract/endpoint';
import { rawMessages as messages } from '../../../../contract/raw-uploads';
import type { Actor } from '../../../platform/actor';
import type { Content } from '../../../platform/blobs';
import { Refusal } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { filesOf, loadFile, loadUpload, pagesOf, schemaIn, uploadBehind } from './store';

/** Stored, not compressed: PDFs and pictures are compressed already. */
async function* zipped(entries: [name: string, read: () => AsyncIterable<Uint8Array>][]): Content {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  for (const [name, read] of entries) {
    const entry = new ZipPassThrough(name);
    zip.add(entry);
    for await (const chunk of read()) {
      entry.push(chunk);
      yield* ready.splice(0);
    }
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}

/** The files that a data set was read from, or undefined if it came from no raw upload. */
export async function originalDocuments(
  { blobs }: Services,
  actor: Actor,
  dataSetId: number,
): Promise<Download | undefined> {
  const upload = await uploadBehind(actor, dataSetId);
  if (!upload) return undefined;
  const kept = schemaIn(upload.draft)?.properties.documents.filter(({ leftOut }) => !leftOut);
  const entries = (await filesOf(actor, upload.id)).flatMap(
    ({ id, file_name, original_blob }): Parameters<typeof zipped>[0] =>
      original_blob && kept?.some(({ fileId }) => fileId === id)
        ? [[file_name, () => blobs.read(actor, original_blob)]]
        : [],
  );
  const [only, other] = entries;
  return only && !other
    ? { fileName: only[0], contentType: 'application/octet-stream', content: only[1]() }
    : {
        fileName: `documents-${dataSetId}.zip`,
        contentType: 'application/zip',
        content: zipped(entries),
      };
}

export async function pagePicture(
  { blobs }: Services,
  actor: Actor,
  fileId: number,
  number: number,
): Promise<Download> {
  const file = await loadFile(actor, fileId);
  await loadUpload(actor, file.raw_upload_id);
  const page = pagesOf(file)[number - 1];
  if (!page) throw new Refusal(messages.noSuchPage(file.file_name, number));
  const content = blobs.read(actor, page.picture);
  return { fileName: `page-${number}.jpg`, contentType: 'image/jpeg', content };
}
