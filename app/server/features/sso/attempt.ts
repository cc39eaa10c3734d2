import type { CookieSerializeOptions } from '@fastify/cookie';
import { randomNonce, randomPKCECodeVerifier, randomState } from 'openid-client';
import { ssoApi } from '../../../contract/sso';
import type { Exchange } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { readSigned, sign } from '../../platform/signing';

/** What ties the provider's answer to the browser that asked for it. */
export interface Attempt {
  state: string;
  nonce: string;
  verifier: string;
  next: string;
}

const COOKIE = 'tessera_sso';
const LIFE_SECONDS = 600;
/** It has to fit in the cookie. */
const LONGEST_NEXT = 2000;

const cookieOptions = (services: Services): CookieSerializeOptions => ({
  path: ssoApi.callback.path,
  httpOnly: true,
  sameSite: 'lax',
  secure: services.origin().startsWith('https:'),
});

/** Only a screen of the app is followed. */
function insideApp(next: string, origin: string): string {
  if (!next.startsWith('/') || !URL.canParse(next, origin)) return '/';
  const url = new URL(next, origin);
  const path = url.pathname + url.search;
  const isScreen = url.origin === origin && !/^\/(\/|api\/)/.test(path);
  return isScreen && path.length <= LONGEST_NEXT ? path : '/';
}

export function newAttempt(services: Services, next = '/'): Attempt {
  return {
    state: randomState(),
    nonce: randomNonce(),
    verifier: randomPKCECodeVerifier(),
    next: insideApp(next, services.origin()),
  };
}

export async function keepAttempt({ services, reply }: Exchange, attempt: Attempt): Promise<void> {
  const signed = await sign(services, 'sso', attempt, LIFE_SECONDS);
  reply.setCookie(COOKIE, signed, { ...cookieOptions(services), maxAge: LIFE_SECONDS });
}

/** An answer to some other attempt leaves this browser's own in place. */
export async function takeAttempt(
  { services, request, reply }: Exchange,
  state: string | undefined,
): Promise<Attempt | undefined> {
  const attempt = await readSigned<Attempt>(services, 'sso', request.cookies[COOKIE] ?? '');
  if (!attempt || attempt.state !== state) return undefined;
  reply.clearCookie(COOKIE, cookieOptions(services));
  return attempt;
}
