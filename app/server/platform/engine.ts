import { mkdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { DuckDBInstance, type DuckDBConnection } from '@duckdb/node-api';
import type { FastifyBaseLogger } from 'fastify';
import { LostFile, messageOf, Refusal } from './errors';

/** DuckDB. Everything in it is derived, so its file can be deleted. */
export interface Engine {
  /** Waits for its turn. Once the signal aborts, the work is interrupted or never starts. */
  withConnection<T>(
    work: (connection: DuckDBConnection) => Promise<T>,
    signal?: AbortSignal,
  ): Promise<T>;
  /** Rises whenever a damaged file has been replaced by an empty one. */
  readonly generation: number;
  close(): Promise<void>;
}

/** Each statement holds a thread of libuv's pool, which file reads need too. */
const AT_ONCE = 3;
const MEMORY_LIMIT = '768MB';
const LOCKED = /lock on file|used by another process|already open/i;
const NO_FILE = /No files found that match/;
const DAMAGED = /corrupt database|checksum|database has been invalidated|could not read .*bytes/i;

export async function openEngine(dataDir: string, log?: FastifyBaseLogger): Promise<Engine> {
  function afterDamage(err: unknown): Promise<DuckDBInstance> {
    log?.warn({ err }, 'The engine’s file cannot be read, and is rebuilt from the stored files');
    return startAfresh(dataDir);
  }
  let instance = await start(dataDir).catch((error: unknown) => {
    if (!LOCKED.test(messageOf(error))) return afterDamage(error);
    throw new Refusal(`Another Tessera is using ${dataDir}. Stop it, or choose another folder.`);
  });
  let generation = 0;
  let replacing: Promise<void> | undefined;
  const turns = takeTurns(AT_ONCE);
  /** For each connection in use, what stops its work. */
  const running = new Set<() => void>();

  /** Stops what is running, and does this while nothing else can. */
  async function alone(work: () => Promise<void>): Promise<void> {
    for (const interrupt of running) interrupt();
    const held = await Promise.all(Array.from({ length: AT_ONCE }, () => turns()));
    await work().finally(() => held.forEach((release) => release()));
  }

  async function replace(cause: unknown): Promise<void> {
    instance.closeSync();
    instance = await afterDamage(cause);
    generation++;
  }

  async function connected<T>(
    work: (connection: DuckDBConnection) => Promise<T>,
    signal?: AbortSignal,
  ): Promise<T> {
    const connection = await instance.connect();
    let repeating: NodeJS.Timeout | undefined;
    // An interrupt is lost on a statement that has yet to start, so it is repeated.
    const interrupt = (): void => {
      connection.interrupt();
      repeating ??= setInterval(() => connection.interrupt(), 50);
    };
    running.add(interrupt);
    signal?.addEventListener('abort', interrupt);
    try {
      signal?.throwIfAborted();
      return await work(connection);
    } finally {
      signal?.removeEventListener('abort', interrupt);
      running.delete(interrupt);
      clearInterval(repeating);
      connection.closeSync();
    }
  }

  return {
    get generation() {
      return generation;
    },
    async withConnection(work, signal) {
      const release = await turns();
      try {
        return await connected(work, signal).finally(release);
      } catch (error) {
        if (DAMAGED.test(messageOf(error))) {
          replacing ??= alone(() => replace(error)).finally(() => (replacing = undefined));
        }
        await replacing;
        throw NO_FILE.test(messageOf(error)) ? new LostFile(error) : error;
      }
    },
    close: () => alone(async () => instance.closeSync()),
  };
}

async function start(dataDir: string): Promise<DuckDBInstance> {
  await mkdir(path.join(dataDir, 'blobs'), { recursive: true });
  const readable = ['blobs', 'cache'].map(
    (name) => `'${path.join(dataDir, name).replaceAll("'", "''")}'`,
  );
  const instance = await DuckDBInstance.create(path.join(dataDir, 'engine.duckdb'), {
    autoinstall_known_extensions: 'false',
    autoload_known_extensions: 'false',
    allow_community_extensions: 'false',
    memory_limit: MEMORY_LIMIT,
    preserve_insertion_order: 'false',
  });
  try {
    const connection = await instance.connect();
    await connection
      .run(
        `SET allowed_directories = [${readable.join()}];
         SET enable_external_access = false;
         SET lock_configuration = true`,
      )
      .finally(() => connection.closeSync());
    return instance;
  } catch (error) {
    instance.closeSync();
    throw error;
  }
}

async function startAfresh(dataDir: string): Promise<DuckDBInstance> {
  for (const name of ['engine.duckdb', 'engine.duckdb.wal', 'engine.duckdb.tmp']) {
    await rm(path.join(dataDir, name), { force: true, recursive: true });
  }
  return start(dataDir);
}

/** Lets so many callers in at once, in order. Each is given the function that ends its turn. */
export function takeTurns(places: number): () => Promise<() => void> {
  const waiting: (() => void)[] = [];
  let free = places;
  const release = (): void => {
    const next = waiting.shift();
    if (next) next();
    else free++;
  };
  return async () => {
    if (free > 0) free--;
    else await new Promise<void>((resolve) => waiting.push(resolve));
    return release;
  };
}
