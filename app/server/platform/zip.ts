import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import type { Content } from './blobs';

export interface ZipEntry {
  name: string;
  content: Content | Iterable<Uint8Array | string>;
}

const COMPRESSED_ALREADY = /\.(pdf|jpe?g|png|zip|xlsx|docx|ods)$/i;
/** Past it, the format's offsets overflow. */
const LARGEST_ZIP = 2 ** 32 - 1;

/** Reads each entry only when its turn comes, so nothing is held in memory. */
export async function* zipped(entries: AsyncIterable<ZipEntry> | Iterable<ZipEntry>): Content {
  const ready: Uint8Array[] = [];
  let size = 0;
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    size += chunk.length;
    if (size > LARGEST_ZIP) throw new Error('A ZIP file can be at most 4 GiB.');
    ready.push(chunk);
  });
  for await (const { name, content } of entries) {
    const entry = COMPRESSED_ALREADY.test(name)
      ? new ZipPassThrough(name)
      : new ZipDeflate(name, { level: 1 });
    zip.add(entry);
    for await (const chunk of content) {
      entry.push(typeof chunk === 'string' ? Buffer.from(chunk) : chunk);
      yield* ready.splice(0);
    }
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}
