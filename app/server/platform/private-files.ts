import { chmod, readdir } from 'node:fs/promises';
import path from 'node:path';
import type { FastifyBaseLogger } from 'fastify';

const PRIVATE = /^(tessera\.db.*|engine\.duckdb.*|backups|blobs|cache|outbox|scratch)$/;

/** Closes what is already in the data folder to other users. The folder may be the operator's own. */
export async function keepPrivate(dataDir: string, log: FastifyBaseLogger): Promise<void> {
  for (const entry of await readdir(dataDir, { withFileTypes: true })) {
    if (!PRIVATE.test(entry.name)) continue;
    const file = path.join(dataDir, entry.name);
    await chmod(file, entry.isFile() ? 0o600 : 0o700).catch((err: unknown) =>
      log.warn({ err }, `Other users of this machine may be able to read ${file}`),
    );
  }
}
