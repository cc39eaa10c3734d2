import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { mkdir, rename, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import {
  DeleteObjectCommand,
  GetObjectCommand,
  NoSuchKey,
  paginateListObjectsV2,
  PutObjectCommand,
  S3Client,
} from '@aws-sdk/client-s3';
import type { S3Config } from '../config-guards';
import { Unavailable } from '../errors';
import type { ByteRange, Shelf } from './shelf';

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

  async function* chunksOf(name: string, range?: ByteRange): AsyncIterable<Uint8Array> {
    const Range = range && `bytes=${range.start}-${range.end}`;
    const { Body } = await client
      .send(new GetObjectCommand({ ...objectOf(name), Range }))
      .catch(fail);
    if (Body instanceof Readable) yield* Body;
  }

  return {
    async take(name, file) {
      const [ContentLength, Body] = [(await stat(file)).size, createReadStream(file)];
      await client
        .send(new PutObjectCommand({ ...objectOf(name), ContentLength, Body }))
        .catch(fail)
        .finally(() => Body.destroy());
      await rm(file);
    },
    read: (name, range) => Readable.from(chunksOf(name, range), { objectMode: false }),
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
