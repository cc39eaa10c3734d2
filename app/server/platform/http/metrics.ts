import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { httpMessages } from '../../../contract/endpoint';
import { digestOf } from '../digest';
import { Refusal } from '../errors';
import type { Services } from '../services';

/** Serves `/metrics` to whoever has the token. No label names an organisation or a person. */
export function serveMetrics(app: FastifyInstance, { db }: Services, token: string): void {
  const register = new Registry();
  collectDefaultMetrics({ register });
  const requests = new Histogram({
    name: 'tessera_request_seconds',
    help: 'How long requests took to answer.',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60],
    registers: [register],
  });
  const jobs = new Gauge({
    name: 'tessera_jobs',
    help: "The installation's jobs that are waiting, running or failed.",
    labelNames: ['kind', 'state'],
    registers: [register],
  });

  async function countJobs(): Promise<void> {
    const rows = await db
      .selectFrom('jobs')
      .select(({ fn }) => ['kind', 'state', fn.countAll().as('count')])
      .where('state', 'in', ['waiting', 'running', 'failed'])
      .groupBy(['kind', 'state'])
      .execute()
      // The other figures matter most while the database is down.
      .catch(() => []);
    jobs.reset();
    for (const { count, ...labels } of rows) jobs.set(labels, Number(count));
  }

  app.addHook('onResponse', async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
    requests.observe(
      { method, route: routeOptions.url ?? 'page', status: statusCode },
      elapsedTime / 1000,
    );
  });
  app.get('/metrics', async ({ headers }, reply) => {
    if (digestOf(headers.authorization ?? '') !== digestOf(`Bearer ${token}`)) {
      throw new Refusal(httpMessages.tokenInvalid, 401);
    }
    await countJobs();
    return reply.type(register.contentType).send(await register.metrics());
  });
}
