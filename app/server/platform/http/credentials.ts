import type { FastifyRequest } from 'fastify';
import { EXPECTED_SESSION, httpMessages } from '../../../contract/endpoint';
import type { Config } from '../config';
import { Refusal } from '../errors';
import type { Exchange, Session } from './route';

const COOKIE = 'tessera_session';

/** The bearer token, bare as Cube sends it or not, else the page's cookie. */
export function tokenOf(request: FastifyRequest, config: Config): string {
  const header = request.headers.authorization?.replace(/^Bearer\s+/i, '');
  if (header) return header;
  const cookie = request.cookies[COOKIE];
  if (!cookie) throw new Refusal(httpMessages.tokenMissing, 401);
  if (request.method !== 'GET' && !isFromOurPage(request, config)) {
    throw new Refusal(httpMessages.foreignOrigin, 403);
  }
  return cookie;
}

export function isExpected({ headers }: FastifyRequest, { actor }: Session): boolean {
  const expected = headers[EXPECTED_SESSION];
  return !expected || expected === `${actor.accountId}/${actor.organisationId}`;
}

/** Another site's page must not sign a browser in to an account of its choosing. Programs send no Origin. */
export function refuseForeignOrigin(request: FastifyRequest, config: Config): void {
  if (request.headers.origin !== undefined && !isFromOurPage(request, config)) {
    throw new Refusal(httpMessages.foreignOrigin, 403);
  }
}

function isFromOurPage(
  { headers: { origin = '' }, host }: FastifyRequest,
  config: Config,
): boolean {
  if (!URL.canParse(origin)) return false;
  return config.publicUrl
    ? origin === new URL(config.publicUrl).origin
    : new URL(origin).host === host;
}

export function setSessionCookie(
  { reply, services }: Exchange,
  token: string,
  expires: Date,
): void {
  reply.setCookie(COOKIE, token, {
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure: services.config.publicUrl?.startsWith('https:') ?? false,
    expires,
  });
}

export function clearSessionCookie({ reply }: Exchange): void {
  reply.clearCookie(COOKIE, { path: '/' });
}
