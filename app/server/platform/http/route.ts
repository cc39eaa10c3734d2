import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Access, Endpoint, RequestParts } from '../../../contract/endpoint';
import type { Actor } from '../actor';
import type { Services } from '../services';

export interface Exchange {
  services: Services;
  /** For an upload, `request.raw` streams the file. */
  request: FastifyRequest;
  reply: FastifyReply;
  /** Aborts when the caller goes away. */
  signal: AbortSignal;
}

export interface Session {
  id: number;
  actor: Actor;
  /** It is a personal API token. */
  isToken: boolean;
}

export interface Route {
  endpoint: Endpoint;
  handle(input: RequestParts, exchange: Exchange, session?: Session): Promise<unknown>;
}

/** The handler runs only once the endpoint's permission and schemas have passed. */
export function route<Input extends RequestParts, Output>(
  endpoint: Endpoint<Input, Output, Exclude<Access, 'public'>>,
  handler: (
    call: Input & Exchange & { actor: Actor; sessionId: number },
  ) => Promise<NoInfer<Output>>,
): Route {
  return {
    endpoint,
    handle(input: Input, exchange, session) {
      if (!session) throw new Error(`${endpoint.path} was called without a session.`);
      return handler({ ...input, ...exchange, actor: session.actor, sessionId: session.id });
    },
  };
}

export function publicRoute<Input extends RequestParts, Output>(
  endpoint: Endpoint<Input, Output, 'public'>,
  handler: (call: Input & Exchange) => Promise<NoInfer<Output>>,
): Route {
  return { endpoint, handle: (input: Input, exchange) => handler({ ...input, ...exchange }) };
}

/** The answer of a call that has nothing to say. */
export const done = (work: Promise<void>): Promise<object> => work.then(() => ({}));
