import { createWriteStream, existsSync } from 'node:fs';
import { cp, mkdir, readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { sql } from 'kysely';
import { DATABASE_FILE, whileConnected, type Connected } from '../database/connect';
import { copyDatabase } from '../database/copy';
import { lastMigration, refuseNewer } from '../database/migrate';
import { Refusal } from '../errors';
import { holding, isBlob } from '../files/holds';
import { isMissing, type Shelf } from '../files/shelf';
import { writeManifest, type Manifest } from './manifest';

/** What the operator puts in the data folder. */
const OPERATORS_FILES = ['plugins', 'plans.json'];

async function writeDatabase(source: Connected, folder: string): Promise<void> {
  const file = path.join(folder, DATABASE_FILE);
  if (source.kind === 'sqlite') return void (await sql`vacuum into ${file}`.execute(source.db));
  await whileConnected({ dataDir: folder }, async (copy) => {
    // Without a write-ahead log, the one file holds everything.
    await sql`pragma journal_mode = delete`.execute(copy.db);
    await copyDatabase(source, copy);
  });
}

/** A backup holds a SQLite file, whichever database it came from. A failed one leaves nothing. */
export async function backUpDatabase(
  source: Connected,
  folder: string,
  addMore?: () => Promise<void>,
): Promise<Manifest> {
  const migration = await lastMigration(source);
  if (!migration) throw new Refusal('The database is empty, so there is nothing to back up.');
  refuseNewer(migration);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  if ((await readdir(folder)).length > 0) throw new Refusal(`${folder} is not empty.`);
  try {
    await writeDatabase(source, folder);
    await addMore?.();
    return await writeManifest(folder, { migration, isDatabaseOnly: !addMore });
  } catch (error) {
    for (const name of await readdir(folder))
      await rm(path.join(folder, name), { recursive: true });
    throw error;
  }
}

async function copyBlobs(shelf: Shelf, folder: string, signal?: AbortSignal): Promise<void> {
  for (const name of (await shelf.list()).filter(isBlob)) {
    const file = path.join(folder, 'blobs', name);
    await mkdir(path.dirname(file), { recursive: true });
    await pipeline(shelf.read(name), createWriteStream(file), { signal }).catch(
      (error: unknown) => {
        // Its removal began before the hold, so the database no longer names it.
        if (isMissing(error)) return rm(file, { force: true });
        throw error;
      },
    );
  }
}

export interface Installation {
  database: Connected;
  shelf: Shelf;
  dataDir: string;
}

export function backUp(
  { database, shelf, dataDir }: Installation,
  folder: string,
  signal?: AbortSignal,
): Promise<Manifest> {
  return holding(shelf, path.join(dataDir, 'scratch'), () =>
    backUpDatabase(database, folder, async () => {
      await copyBlobs(shelf, folder, signal);
      for (const name of OPERATORS_FILES.filter((each) => existsSync(path.join(dataDir, each)))) {
        await cp(path.join(dataDir, name), path.join(folder, name), {
          recursive: true,
          dereference: true,
        });
      }
    }),
  );
}
