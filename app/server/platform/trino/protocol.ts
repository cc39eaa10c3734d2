import { setTimeout as pause } from 'node:timers/promises';
import { Unavailable } from '../errors';
import type { TrinoConfig } from './config';

// Trino's REST protocol. The trino-client package has no time limit, retries or abort signal, and
// cannot cancel a statement until that has given rows.

export interface Page {
  columns: { name: string; type: string }[];
  /** Decimals, dates and long whole numbers are text. */
  data: (string | number | boolean | null)[][];
}

interface Reply extends Partial<Page> {
  nextUri?: string;
  error?: { message: string; errorName: string; errorType: string };
}

/** Trino was reached, and refused or failed a statement. */
export class TrinoError extends Error {
  constructor(
    message: string,
    /** Such as TABLE_NOT_FOUND. */
    readonly code: string,
  ) {
    super(message);
  }
}

/** Trino answers each request within a few seconds, however long its statement takes. */
const SILENCE_MS = 30_000;
const RETRY_AFTER_MS = [100, 400];
const PASSING = /^(SERVER_|NO_NODES|REMOTE_|TOO_MANY_REQUESTS|PAGE_TRANSPORT|QUERY_QUEUE_FULL)/;

const unavailable = (cause: unknown): Unavailable =>
  new Unavailable('The query engine, Trino,', cause);

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|[-\d][\d.eE+-]*/g;

/** JSON.parse alone would round a BIGINT of over fifteen digits. */
function replyIn(body: string): Reply {
  const exact = (token: string): string => (/^-?\d{16,}$/.test(token) ? `"${token}"` : token);
  return JSON.parse(/[[,]-?\d{16}/.test(body) ? body.replace(STRING_OR_NUMBER, exact) : body);
}

async function sendOnce(
  config: TrinoConfig,
  address: string,
  request: RequestInit,
): Promise<string> {
  const { origin, user, password, catalog, schema } = config;
  // Whatever host a reply names, the password goes only to the one in the setting.
  const { pathname, search } = new URL(address, origin);
  const response = await fetch(Object.assign(new URL(origin), { pathname, search }), {
    ...request,
    redirect: 'error',
    headers: {
      'x-trino-user': user,
      'x-trino-source': 'tessera',
      'x-trino-catalog': catalog,
      'x-trino-schema': schema,
      'x-trino-time-zone': 'UTC',
      'x-trino-client-capabilities': 'PARAMETRIC_DATETIME',
      ...(password && {
        authorization: `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}`,
      }),
    },
  });
  const body = await response.text();
  if (!response.ok) throw new Error(`${response.status} ${body.slice(0, 200)}`);
  return body;
}

/** Any request may be repeated: a statement starts only once its first page is asked for. */
export async function send(
  config: TrinoConfig,
  address: string,
  request: RequestInit,
): Promise<string> {
  for (let attempt = 0; ; attempt++) {
    // Held here, as Node 20 collects a time-out that only `AbortSignal.any` refers to.
    const silence = AbortSignal.timeout(SILENCE_MS);
    const signal = AbortSignal.any([silence, request.signal ?? []].flat());
    try {
      return await sendOnce(config, address, { ...request, signal });
    } catch (error) {
      request.signal?.throwIfAborted();
      const wait = RETRY_AFTER_MS[attempt];
      if (wait === undefined || silence.aborted)
        throw unavailable(error instanceof Error ? (error.cause ?? error) : error);
      await pause(wait);
    }
  }
}

/** Runs a statement. It is cancelled in Trino if the signal aborts or the caller stops reading. */
export async function* pagesOf(
  config: TrinoConfig,
  sql: string,
  signal?: AbortSignal,
): AsyncIterable<Page> {
  let reply = replyIn(await send(config, '/v1/statement', { method: 'POST', body: sql, signal }));
  try {
    for (;;) {
      const { error, columns, data, nextUri } = reply;
      if (error) {
        const failure = new TrinoError(error.message, error.errorName);
        throw error.errorType === 'EXTERNAL' || PASSING.test(error.errorName)
          ? unavailable(failure)
          : failure;
      }
      if (columns && data) yield { columns, data };
      if (!nextUri) return;
      reply = replyIn(await send(config, nextUri, { signal }));
    }
  } finally {
    // If this is lost, Trino drops the statement once nobody has asked after it for a while.
    if (reply.nextUri) send(config, reply.nextUri, { method: 'DELETE' }).catch(() => undefined);
  }
}
