import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import path from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Config } from './config';
import type { Scope } from './database';
import { LostFile, Refusal } from './errors';
import { removeNoted, removeUnlessHeld } from './files/holds';
import { openShelf } from './files/open-shelf';
import { isMissing, type ByteRange } from './files/shelf';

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
  /** Opens the file only once it is read, so that a failure always has a listener. */
  read(owner: Owner, key: string, range?: ByteRange): Readable;
  /** A path to read, for the engine and child processes. */
  localPath(owner: Owner, key: string): Promise<string>;
  remove(owner: Owner, key: string): Promise<void>;
  /** Fails if the store cannot be reached. It also finishes removals that waited for a backup. */
  check(): Promise<void>;
  /** Lends a folder that is removed afterwards. */
  withScratch<T>(work: (folder: string) => Promise<T>): Promise<T>;
}

function fail(error: unknown): never {
  throw isMissing(error) ? new LostFile(error) : error;
}

export async function openBlobStore(config: Config): Promise<BlobStore> {
  const scratch = path.join(config.dataDir, 'scratch');
  for (const folder of [scratch, path.join(config.dataDir, 'cache')]) {
    await rm(folder, { recursive: true, force: true });
  }
  await mkdir(scratch, { recursive: true });
  const shelf = await openShelf(config);
  const nameOf = ({ organisationId }: Owner, key: string): string =>
    `${organisationId}/${path.basename(key)}`;

  async function* chunksOf(name: string, range?: ByteRange): Content {
    try {
      yield* shelf.read(name, range);
    } catch (error) {
      fail(error);
    }
  }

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
      await shelf.take(nameOf(owner, key), file);
      return key;
    },
    read: (owner, key, range) =>
      Readable.from(chunksOf(nameOf(owner, key), range), { objectMode: false }),
    localPath: (owner, key) => shelf.localPath(nameOf(owner, key)).catch(fail),
    remove: (owner, key) => removeUnlessHeld(shelf, scratch, nameOf(owner, key)),
    check: () => removeNoted(shelf),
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
