import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { FastifyInstance } from 'fastify';

const HEADER = 'x-request-id';
const SLOW_MS = 10_000;

/** A proxy's own id is kept, so that its log and ours can be matched. */
export function requestId({ headers }: IncomingMessage): string {
  const given = String(headers[HEADER] ?? '');
  return /^[\w.-]{8,64}$/.test(given) ? given : randomUUID();
}

/** The route is logged, and never the address: that may hold a token or a search. */
export function logRequests(app: FastifyInstance): void {
  app.addHook('onRequest', async (request, reply) => void reply.header(HEADER, request.id));
  app.addHook('onResponse', async ({ log, method, routeOptions }, { statusCode, elapsedTime }) => {
    const entry = {
      method,
      route: routeOptions.url,
      status: statusCode,
      ms: Math.round(elapsedTime),
    };
    log[elapsedTime > SLOW_MS ? 'info' : 'debug'](entry, 'Request answered');
  });
}
