import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { mkdir, rename, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { setTimeout as pause } from 'node:timers/promises';
import {
  DeleteObjectCommand,
  GetObjectCommand,
  NoSuchKey,
  paginateListObjectsV2,
  PutObjectCommand,
  S3Client,
  S3ServiceException,
} from '@aws-sdk/client-s3';
import type { S3Config } from '../config-guards';
import { Unavailable } from '../errors';
import type { ByteRange, Shelf } from './shelf';

const RETRY_AFTER_MS = [200, 1000];

/** A dropped line or a busy store, as against a refusal. */
function mayPass(error: unknown): boolean {
  if (!(error instanceof S3ServiceException)) return true;
  const status = error.$metadata.httpStatusCode ?? 500;
  return status >= 500 || status === 429 || error.name === 'RequestTimeout';
}

/** An S3 bucket. What the engine and tasks must read from disk is copied into `cache`. */
export function bucketShelf({ bucket: Bucket, prefix, ...access }: S3Config, cache: string): Shelf {
  // The client's version is pinned to one that runs on Node 20.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  const client = new S3Client({
    ...access,
    forcePathStyle: true,
    // Many S3 servers refuse the trailing checksums that the client would add to a stream.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    requestHandler: {
      connectionTimeout: 5000,
      socketTimeout: 60_000,
      httpAgent: { maxSockets: 500 },
      httpsAgent: { maxSockets: 500 },
    },
  });
  const objectOf = (name: string): { Bucket: string; Key: string } => ({
    Bucket,
    Key: prefix + name,
  });

  function fail(cause: unknown): never {
    if (cause instanceof NoSuchKey)
      throw Object.assign(new Error(`ENOENT: ${cause.message}`), { code: 'ENOENT' });
    throw new Unavailable('The file store', cause);
  }

  /** The line to a reader that pauses times out, so a body that breaks off is taken up again. */
  async function* chunksOf(name: string, range?: ByteRange): AsyncGenerator<Uint8Array, void> {
    let next = range?.start ?? 0;
    for (;;) {
      const start = next;
      const Range = range || start > 0 ? `bytes=${start}-${range?.end ?? ''}` : undefined;
      const { Body, ContentLength } = await client
        .send(new GetObjectCommand({ ...objectOf(name), Range }))
        .catch(fail);
      if (!(Body instanceof Readable)) return;
      try {
        for await (const chunk of Body) {
          next += chunk.length;
          yield chunk;
        }
        return;
      } catch (error) {
        if (next - start === ContentLength) return;
        if (next === start) fail(error);
      }
    }
  }

  /** The client retries every other call, but not one whose body is a stream. */
  async function put(name: string, file: string, attempt = 0): Promise<void> {
    const [ContentLength, Body] = [(await stat(file)).size, createReadStream(file)];
    try {
      await client.send(new PutObjectCommand({ ...objectOf(name), ContentLength, Body }));
    } catch (error) {
      const wait = RETRY_AFTER_MS[attempt];
      if (wait === undefined || !mayPass(error)) fail(error);
      await pause(wait);
      await put(name, file, attempt + 1);
    } finally {
      Body.destroy();
    }
  }

  return {
    async take(name, file) {
      await put(name, file);
      await rm(file);
    },
    read(name, range) {
      const chunks = chunksOf(name, range);
      // Without `throw`, a stream that is destroyed ends the reading, and is not taken for a break.
      const iterator = { next: () => chunks.next(), return: () => chunks.return() };
      return Readable.from({ [Symbol.asyncIterator]: () => iterator }, { objectMode: false });
    },
    async localPath(name) {
      const file = path.join(cache, name);
      if (existsSync(file)) return file;
      const part = `${file}.${randomUUID()}`;
      await mkdir(path.dirname(file), { recursive: true });
      try {
        await pipeline(chunksOf(name), createWriteStream(part));
        await rename(part, file);
      } finally {
        await rm(part, { force: true });
      }
      return file;
    },
    async list(folder) {
      const names: string[] = [];
      const Prefix = folder ? `${prefix}${folder}/` : prefix;
      try {
        for await (const { Contents = [] } of paginateListObjectsV2(
          { client },
          { Bucket, Prefix },
        )) {
          names.push(...Contents.flatMap(({ Key }) => Key?.slice(prefix.length) ?? []));
        }
      } catch (error) {
        fail(error);
      }
      return names;
    },
    async remove(name) {
      await client.send(new DeleteObjectCommand(objectOf(name))).catch(fail);
      await rm(path.join(cache, name), { force: true });
    },
  };
}
