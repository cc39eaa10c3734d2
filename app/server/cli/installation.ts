import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Manifest } from '../platform/backup/manifest';
import { backUp } from '../platform/backup/write';
import type { Config } from '../platform/config';
import { DATABASE_FILE, whileConnected } from '../platform/database/connect';
import { Refusal } from '../platform/errors';
import { openShelf } from '../platform/files/open-shelf';

export const DATA_OPTION = { data: { type: 'string', default: 'data' } } as const;

export function onlyFolder(positionals: string[], usage: string): string {
  const [folder] = positionals;
  if (!folder || positionals.length > 1) throw new Refusal(`Name one folder: tessera ${usage}`);
  return path.resolve(folder);
}

/** It never migrates, so a server of another version may be running on the same data. */
export async function backUpInstallation(config: Config, folder: string): Promise<Manifest> {
  const { dataDir, databaseUrl } = config;
  if (!databaseUrl && !existsSync(path.join(dataDir, DATABASE_FILE))) {
    throw new Refusal(`There is no Tessera database in ${dataDir}.`);
  }
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop.abort());
  const shelf = await openShelf(config);
  return whileConnected(config, (database) =>
    backUp({ database, shelf, dataDir }, folder, stop.signal),
  );
}
