import path from 'node:path';
import type { FastifyBaseLogger } from 'fastify';
import type { Db } from '.';
import { backUpDatabase } from '../backup/write';
import { messageOf, Refusal, Unavailable } from '../errors';
import { connect, type DatabasePlace } from './connect';
import { lastMigration, migrate, MIGRATION_NAMES, refuseNewer } from './migrate';

/** Brings the database up to date, after keeping a copy of it in `backups/`. */
export async function openDatabase(place: DatabasePlace, log?: FastifyBaseLogger): Promise<Db> {
  const connected = connect(place);
  try {
    const last = await lastMigration(connected);
    refuseNewer(last);
    if (last && last !== MIGRATION_NAMES.at(-1)) {
      const stamp = new Date().toISOString().replace(/\D/g, '').slice(0, 14);
      const folder = path.join(place.dataDir, 'backups', `${stamp}-${last}`);
      await backUpDatabase(connected, folder);
      log?.info(`Upgrading the database, after backing it up to ${folder}`);
    }
    await migrate(connected);
    return connected.db;
  } catch (error) {
    await connected.db.destroy();
    if (!(error instanceof Unavailable)) throw error;
    throw new Refusal(
      `The database of TESSERA_DATABASE_URL cannot be used: ${messageOf(error.cause)}`,
    );
  }
}
