import type { FastifyReply } from 'fastify';
import { ValidationError } from 'yup';
import { authCodeOf } from '../../../contract/accounts';
import { httpMessages, type Endpoint, type ErrorBody } from '../../../contract/endpoint';
import { isDiskFull, LostFile, Refusal, Unavailable } from '../errors';

/** Fastify's own refusals, such as a body that is not JSON. */
function isClientError(error: unknown): error is Error & { statusCode: number } {
  return error instanceof Error && 'statusCode' in error && Number(error.statusCode) < 500;
}

function describe(error: unknown): [status: number, body: ErrorBody] {
  if (error instanceof Refusal)
    return [error.status, { ...error.more, errorDesc: error.message, code: error.code }];
  if (error instanceof ValidationError)
    return [400, { errorDesc: error.message, code: authCodeOf(error.message), path: error.path }];
  if (error instanceof Unavailable) return [503, { errorDesc: error.message }];
  if (error instanceof LostFile) return [500, { errorDesc: error.message }];
  if (isDiskFull(error)) return [507, { errorDesc: httpMessages.diskFull }];
  if (isClientError(error)) return [error.statusCode, { errorDesc: error.message }];
  return [500, { errorDesc: httpMessages.internal }];
}

export function sendFailure(
  reply: FastifyReply,
  error: unknown,
  endpoint?: Endpoint,
): FastifyReply {
  const [status, body] = describe(error);
  const isFault = status >= 500 && !(error instanceof Refusal);
  if (isFault && !reply.raw.destroyed) reply.log.error({ err: error }, 'A request failed');
  if (!endpoint?.cubeErrors) return reply.code(status).send(body);
  return reply.code(status === 401 ? 403 : status).send({ error: body.errorDesc });
}
