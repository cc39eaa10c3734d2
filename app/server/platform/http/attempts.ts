import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { httpMessages } from '../../../contract/endpoint';
import { Refusal } from '../errors';
import type { Services } from '../services';
import { countShared } from './shared-attempts';

const ATTEMPTS_A_MINUTE = { address: 120, subject: 15 };
/** Enough that a flood of other subjects cannot push one's count out within its minute. */
const REMEMBERED = 50_000;

type Limiter = (reply: FastifyReply, subject: string | undefined) => Promise<void>;

/** Each call has a limiter of its own, so that using one up leaves the others open. */
export function attemptLimiter(
  app: FastifyInstance,
  { config, db }: Services,
  call: string,
): Limiter {
  const subjects = new WeakMap<FastifyRequest, string>();
  const shared = { timeWindow: '1 minute', cache: REMEMBERED };
  const byAddress = app.createRateLimit({ ...shared, max: ATTEMPTS_A_MINUTE.address });
  const bySubject = app.createRateLimit({
    ...shared,
    max: ATTEMPTS_A_MINUTE.subject,
    keyGenerator: (request) => subjects.get(request) ?? '',
  });
  return async (reply, subject) => {
    subjects.set(reply.request, subject?.toLowerCase() ?? '');
    for (const limit of subject === undefined ? [byAddress] : [byAddress, bySubject]) {
      const verdict = await limit(reply.request);
      if (verdict.isAllowed) continue;
      // This server's own count comes first, so that a flood never reaches the database.
      let wait = verdict.isExceeded ? verdict.ttlInSeconds : undefined;
      if (config.databaseUrl)
        wait ??= await countShared(db, `${call} ${verdict.max} ${verdict.key}`, verdict.max);
      if (wait === undefined) continue;
      reply.header('retry-after', wait);
      throw new Refusal(httpMessages.tooManyAttempts, 429);
    }
  };
}
