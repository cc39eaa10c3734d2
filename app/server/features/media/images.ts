import { Readable } from 'node:stream';
import type { Actor } from '../../platform/actor';
import type { Services } from '../../platform/services';
import { storeImageFile } from '../images';
import { addMedia } from './store';

/** Stores the value of an `imageInput`, before the transaction. Give the result to `swapMedia`. */
export async function storeImageInput(
  { blobs, config }: Services,
  actor: Actor,
  input: string | null | undefined,
): Promise<number | null | undefined> {
  if (input === null) return null;
  if (!input?.startsWith('data:')) return undefined;
  const bytes = Buffer.from(input.slice(input.indexOf(',') + 1), 'base64');
  const stored = await storeImageFile(blobs, actor, Readable.from([bytes]), config.limits.image);
  return addMedia(actor, {
    kind: 'image',
    blob: stored.key,
    content_type: stored.contentType,
    size: bytes.length,
  });
}
