import { createHash, randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, mkdtemp, open, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Scope } from './database';
import { Refusal } from './errors';

type Owner = Pick<Scope, 'organisationId'>;
export type Content = AsyncIterable<Uint8Array | string>;

/** Refuses as soon as the content passes a limit in bytes. */
export async function* atMost(
  limit: number,
  content: Content,
  tooLarge: (mebibytes: number) => string,
): Content {
  let size = 0;
  for await (const chunk of content) {
    size += Buffer.byteLength(chunk);
    if (size > limit) throw new Refusal(tooLarge(limit / 2 ** 20), 413);
    yield chunk;
  }
}

export interface StoredBlob {
  key: string;
  size: number;
  sha256: string;
}

/** Files that never change once stored. A key means nothing outside its organisation. */
export interface BlobStore {
  /** Stores nothing if the content fails part-way. */
  put(owner: Owner, content: Content): Promise<StoredBlob>;
  /** Moves a file out of a scratch folder into the store, and returns its key. */
  adopt(owner: Owner, file: string): Promise<string>;
  /** A range includes its end. */
  read(owner: Owner, key: string, range?: { start: number; end: number }): Readable;
  /** A path to read, for the engine and child processes. */
  localPath(owner: Owner, key: string): Promise<string>;
  remove(owner: Owner, key: string): Promise<void>;
  /** Lends a folder that is removed afterwards. */
  withScratch<T>(work: (folder: string) => Promise<T>): Promise<T>;
}

export async function openBlobStore(dataDir: string): Promise<BlobStore> {
  const scratch = path.join(dataDir, 'scratch');
  await rm(scratch, { recursive: true, force: true });
  await mkdir(scratch, { recursive: true });
  const fileOf = ({ organisationId }: Owner, key: string): string =>
    path.join(dataDir, 'blobs', String(organisationId), path.basename(key));

  const store: BlobStore = {
    put: (owner, content) =>
      store.withScratch(async (folder) => {
        const file = path.join(folder, 'blob');
        const hash = createHash('sha256');
        const output = createWriteStream(file);
        await pipeline(async function* () {
          for await (const chunk of content) {
            hash.update(chunk);
            yield chunk;
          }
        }, output);
        const key = await store.adopt(owner, file);
        return { key, size: output.bytesWritten, sha256: hash.digest('hex') };
      }),
    async adopt(owner, file) {
      const key = randomUUID();
      const handle = await open(file, 'r+');
      await handle.sync().finally(() => handle.close());
      await mkdir(path.dirname(fileOf(owner, key)), { recursive: true });
      await rename(file, fileOf(owner, key));
      return key;
    },
    read: (owner, key, range) => createReadStream(fileOf(owner, key), range),
    localPath: async (owner, key) => fileOf(owner, key),
    remove: (owner, key) => rm(fileOf(owner, key), { force: true }),
    async withScratch(work) {
      const folder = await mkdtemp(path.join(scratch, 'work-'));
      try {
        return await work(folder);
      } finally {
        await rm(folder, { recursive: true, force: true });
      }
    },
  };
  return store;
}
