import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { freshDatabaseUrl } from '../../api/support/database';
import { startServer } from '../../api/support/server';
import { bucketUrlFor } from '../../api/support/stored-files';

/** Unset only where `npm run test:services` has said that Trino cannot be had. */
export const TRINO_URL = process.env.TESSERA_TEST_TRINO_URL;

/** Servers on one database and one bucket, one for each of these further settings. */
export async function installation(settings, now = undefined) {
  const folder = await mkdtemp(path.join(tmpdir(), 'tessera-'));
  const env = {
    TESSERA_DATABASE_URL: await freshDatabaseUrl(),
    TESSERA_S3_URL: bucketUrlFor(folder),
  };
  const servers = [];
  for (const own of settings) servers.push(await startServer({ now, env: { ...env, ...own } }));
  async function stop() {
    await Promise.all(servers.map((server) => server.stop()));
    await rm(folder, { recursive: true });
  }
  return { servers, stop };
}

export const ON_TRINO = { TESSERA_TRINO_URL: TRINO_URL };
export const ON_DUCKDB = {};
