import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { FastifyInstance } from 'fastify';
import { MAINTENANCE, shellApi, shellMessages, type Status } from '../../../contract/shell';
import type { Config } from '../../platform/config';
import { Refusal } from '../../platform/errors';

const LONGEST_MESSAGE = 1500;
const RETRY_SECONDS = 60;
const CALLS = /^\/(api|cubejs-api)\//;

/** Maintenance mode is on while the data folder has a file `maintenance`. Its text is the message. */
export async function readStatus({ dataDir }: Config): Promise<Status> {
  const file = path.join(dataDir, 'maintenance');
  // Every call asks, and this way it does not queue for a thread behind the query engine.
  if (!existsSync(file)) return { maintenance: false };
  const text = await readFile(file, 'utf8').catch(() => '');
  return { maintenance: true, message: text.trim().slice(0, LONGEST_MESSAGE) || undefined };
}

/** The page, its files and `/healthz` are still served. */
export function refuseInMaintenance(app: FastifyInstance, config: Config): void {
  app.addHook('onRequest', async ({ routeOptions: { url = '' } }, reply) => {
    if (!CALLS.test(url) || url === shellApi.status.path) return;
    const { maintenance, message } = await readStatus(config);
    if (!maintenance) return;
    reply.header('retry-after', RETRY_SECONDS);
    throw new Refusal(message ?? shellMessages.maintenance, 503, MAINTENANCE);
  });
}
