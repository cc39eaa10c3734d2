import { once, EventEmitter } from 'node:events';
import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import type { Services } from '../services';

const CHECK_MS = 3000;

async function passes(check: Promise<unknown>): Promise<boolean> {
  const late = once(AbortSignal.timeout(CHECK_MS), 'abort').then(() => false);
  return Promise.race([
    check.then(
      () => true,
      () => false,
    ),
    late,
  ]);
}

/**
 * Serves `/healthz` and `/readyz`. The function that it returns starts a graceful stop: the server
 * is no longer ready, and the requests in hand get some time to finish.
 */
export function serveHealth(
  app: FastifyInstance,
  { db, blobs, trino, config }: Services,
): () => Promise<void> {
  const events = new EventEmitter();
  let inHand = 0;
  let isStopping = false;
  app.server.on('request', (_request, response) => {
    inHand++;
    response.once('close', () => --inHand === 0 && events.emit('idle'));
  });

  app.get('/healthz', async () => ({ status: 'ok' }));
  app.get('/readyz', async (_request, reply) => {
    const [database, files, engine] = await Promise.all([
      passes(sql`select 1`.execute(db)),
      passes(blobs.check()),
      trino && passes(trino.check()),
    ]);
    const isReady = database && files && engine !== false;
    const status = isStopping ? 'stopping' : isReady ? 'ready' : 'unavailable';
    return reply
      .code(status === 'ready' ? 200 : 503)
      .send({ status, database, files, trino: engine });
  });

  return async () => {
    isStopping = true;
    if (inHand === 0) return;
    await once(events, 'idle', { signal: AbortSignal.timeout(config.stopMs) }).catch(() =>
      app.log.warn(`Stopping with ${inHand} requests unfinished`),
    );
  };
}
