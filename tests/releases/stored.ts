import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { cp, readFile } from 'node:fs/promises';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { onTestFinished, vi } from 'vitest';
import { scratchFolder, writeFiles } from '../api/support/plugins';
import { startServer } from '../api/support/server';

export const HOME = 'tests/releases';
export const RELEASES = readdirSync(HOME).filter((name) => /^\d/.test(name));
/** The data is written and read within an hour, so that nothing in it has expired or fallen due. */
export const WRITTEN_AT = '2026-12-31T10:10:00Z';
const READ_AT = '2026-12-31T10:20:00Z';

export function setClock(now) {
  vi.useFakeTimers({ now: new Date(now), toFake: ['Date'], shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
}

export const fileOf = (release, name) => path.join(HOME, release, name);

export async function jsonOf(release, name) {
  const bytes = await readFile(fileOf(release, name));
  return JSON.parse(name.endsWith('.gz') ? gunzipSync(bytes) : bytes);
}

/** A copy of the release's data folder, with its plugin installed. */
export async function dataFolderOf(release) {
  const folder = await scratchFolder();
  await writeFiles(folder, unzipSync(await readFile(fileOf(release, 'data.zip'))));
  await cp(fileOf(release, 'plugins'), path.join(folder, 'plugins'), { recursive: true });
  return folder;
}

export const serveEmbedded = (dataDir) =>
  startServer({
    dataDir,
    env: { TESSERA_DATABASE_URL: '', TESSERA_S3_URL: '', TESSERA_TRINO_URL: '' },
  });

export async function openRelease(release, now = READ_AT) {
  setClock(now);
  const server = await serveEmbedded(await dataFolderOf(release));
  onTestFinished(() => server.stop());
  return server;
}

export const sha256Of = (bytes) => createHash('sha256').update(bytes).digest('hex');

/** A call's JSON, or the checksum of its file. Undefined if it is refused. */
export async function answerTo({ origin }, { url, token, body }) {
  const response = await fetch(origin + url, {
    method: body ? 'POST' : 'GET',
    headers: {
      authorization: `Bearer ${token}`,
      ...(body && { 'content-type': 'application/json' }),
    },
    body: body && JSON.stringify(body),
  });
  const bytes = Buffer.from(await response.arrayBuffer());
  if (!response.ok) return undefined;
  return response.headers.get('content-type')?.startsWith('application/json')
    ? JSON.parse(bytes.toString().replaceAll(origin, ''))
    : { sha256: sha256Of(bytes) };
}
