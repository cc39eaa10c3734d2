import type { Download } from '../../../../contract/endpoint';
import { rawMessages as messages } from '../../../../contract/raw-uploads';
import type { Actor } from '../../../platform/actor';
import type { Content } from '../../../platform/blobs';
import { Refusal } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { zipped } from '../../../platform/zip';
import { filesOf, loadFile, loadUpload, pagesOf, schemaIn, uploadBehind } from './store';

/** The files that a data set was read from, or undefined if it came from no raw upload. */
export async function documentsBehind(
  { blobs }: Services,
  actor: Actor,
  dataSetId: number,
): Promise<{ name: string; content: Content }[] | undefined> {
  const upload = await uploadBehind(actor, dataSetId);
  if (!upload) return undefined;
  const kept = schemaIn(upload.draft)?.properties.documents.filter(({ leftOut }) => !leftOut);
  // A file is opened only when its turn comes.
  async function* read(key: string): Content {
    yield* blobs.read(actor, key);
  }
  return (await filesOf(actor, upload.id)).flatMap(({ id, file_name, original_blob }) =>
    original_blob && kept?.some(({ fileId }) => fileId === id)
      ? { name: file_name, content: read(original_blob) }
      : [],
  );
}

export async function originalDocuments(
  services: Services,
  actor: Actor,
  dataSetId: number,
): Promise<Download | undefined> {
  const entries = await documentsBehind(services, actor, dataSetId);
  if (!entries) return undefined;
  const [only, other] = entries;
  return only && !other
    ? { fileName: only.name, contentType: 'application/octet-stream', content: only.content }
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
