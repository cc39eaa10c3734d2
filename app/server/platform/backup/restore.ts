import { existsSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, rm } from 'node:fs/promises';
import path from 'node:path';
import type { Config } from '../config';
import { DATABASE_FILE, whileConnected, type Connected } from '../database/connect';
import { copyDatabase } from '../database/copy';
import { lastMigration, refuseNewer } from '../database/migrate';
import { Refusal } from '../errors';
import { folderShelf } from '../files/folder-shelf';
import { openShelf } from '../files/open-shelf';
import { verifiedManifest, type Manifest } from './manifest';

const BLOBS = 'blobs/';

async function isInUse(connected: Connected): Promise<boolean> {
  if (!(await lastMigration(connected))) return false;
  const hasRows = async (table: 'secrets' | 'accounts'): Promise<boolean> =>
    (await connected.db.selectFrom(table).select('id').limit(1).execute()).length > 0;
  return (await hasRows('secrets')) || hasRows('accounts');
}

export async function refuseUnlessEmpty(config: Config): Promise<void> {
  const { databaseUrl, dataDir } = config;
  if (databaseUrl && (await whileConnected(config, isInUse))) {
    throw new Refusal('The database of TESSERA_DATABASE_URL is in use. Name an empty one.');
  }
  const files = ['', '-wal'].map((ending) => path.join(dataDir, DATABASE_FILE + ending));
  if (!databaseUrl && files.some(existsSync)) {
    throw new Refusal(
      `${dataDir} already holds a database. Choose an empty folder, or move ${DATABASE_FILE}* aside.`,
    );
  }
}

/** The database goes in last and whole, so a restore that failed can simply be run again. */
export async function restore(folder: string, config: Config): Promise<Manifest> {
  const manifest = await verifiedManifest(folder);
  refuseNewer(manifest.migration);
  await refuseUnlessEmpty(config);
  const { dataDir, databaseUrl } = config;
  const [shelf, home] = [await openShelf(config), folderShelf(dataDir)];
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const staging = await mkdtemp(path.join(dataDir, 'restoring-'));
  async function staged(name: string): Promise<string> {
    const copy = path.join(staging, path.basename(name));
    await copyFile(path.join(folder, name), copy);
    return copy;
  }
  try {
    for (const { name } of manifest.files) {
      if (name.startsWith(BLOBS)) await shelf.take(name.slice(BLOBS.length), await staged(name));
      else if (name !== DATABASE_FILE) await home.take(name, await staged(name));
    }
    // An engine that is left from other data would answer with it.
    for (const name of ['engine.duckdb', 'engine.duckdb.wal']) await home.remove(name);
    const database = await staged(DATABASE_FILE);
    if (!databaseUrl) await home.take(DATABASE_FILE, database);
    else {
      await whileConnected({ dataDir: staging }, (source) =>
        whileConnected(config, (target) => copyDatabase(source, target)),
      );
    }
    return manifest;
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}
