import { buffer } from 'node:stream/consumers';
import type { ReportContent } from '../../../contract/report-content';
import type { JobContext } from '../../platform/jobs/queue';
import type { Task } from '../../platform/tasks';
import { imagesOf } from '../images';

export interface Photos {
  logo?: Buffer;
  /** Those that widgets show, by their addresses. */
  images: Record<string, Buffer | undefined>;
}

/** An upload is checked only by its first bytes, and a damaged one can end the process that decodes it. */
export const tryPhotoTask: Task<Buffer, void> = {
  name: 'tryPhoto',
  async run(bytes) {
    const { loadImage } = await import('@napi-rs/canvas');
    await loadImage(bytes);
  },
};

async function ifSound(
  { services, signal }: JobContext,
  bytes: Buffer,
): Promise<Buffer | undefined> {
  try {
    await services.runTask(tryPhotoTask, bytes, { signal });
    return bytes;
  } catch (err) {
    signal.throwIfAborted();
    services.log.warn({ err }, 'An image could not be decoded, and is left out of a report');
    return undefined;
  }
}

/** The uploaded images that a report shows, without the damaged ones. */
export async function photosOf(
  context: JobContext,
  { answers }: ReportContent,
  logoBlob: string | null,
): Promise<Photos> {
  const { services, scope } = context;
  const charts = Object.values(answers).flatMap(({ widgets }) => widgets.map(({ chart }) => chart));
  const photos: Photos = { images: {} };
  if (logoBlob)
    photos.logo = await ifSound(context, await buffer(services.blobs.read(scope, logoBlob)));
  for (const [address, data] of Object.entries((await imagesOf(services, scope, charts)) ?? {})) {
    const bytes = Buffer.from(data.slice(data.indexOf(',') + 1), 'base64');
    photos.images[address] = await ifSound(context, bytes);
  }
  return photos;
}
