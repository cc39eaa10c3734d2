import * as client from 'openid-client';
import { ssoApi } from '../../../contract/sso';
import type { OidcConfig } from '../../platform/config-guards';
import type { Services } from '../../platform/services';
import type { Attempt } from './attempt';
import { SignOnFailed } from './failure';

export interface Person {
  identity: { issuer: string; subject: string };
  /** Only an address that the provider vouches for. */
  email?: string;
}

const TIMEOUT_SECONDS = 8;

const redirectUri = (services: Services): string => services.origin() + ssoApi.callback.path;

/** A provider that lists no methods takes only Basic. */
function authenticateWith(secret: string): client.ClientAuth {
  return (server, ...request) => {
    const takesPost = server.token_endpoint_auth_methods_supported?.includes('client_secret_post');
    const method = takesPost ? client.ClientSecretPost : client.ClientSecretBasic;
    return method(secret)(server, ...request);
  };
}

/** Asked afresh each time, so that nobody is sent to a provider that is down. */
async function discover(
  { log }: Services,
  oidc: OidcConfig,
  authentication = authenticateWith(oidc.clientSecret),
): Promise<client.Configuration> {
  const issuer = new URL(oidc.issuer);
  const execute = issuer.protocol === 'http:' ? [client.allowInsecureRequests] : [];
  const options = { execute, timeout: TIMEOUT_SECONDS };
  return client
    .discovery(issuer, oidc.clientId, undefined, authentication, options)
    .catch((err: unknown) => {
      log.warn({ err }, `The sign-on provider at ${oidc.issuer} could not be discovered`);
      throw new SignOnFailed('unavailable');
    });
}

export async function authorisationUrl(
  services: Services,
  oidc: OidcConfig,
  { state, nonce, verifier }: Attempt,
): Promise<string> {
  return client.buildAuthorizationUrl(await discover(services, oidc), {
    redirect_uri: redirectUri(services),
    scope: 'openid email',
    state,
    nonce,
    code_challenge: await client.calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
  }).href;
}

function vouchedEmail(
  { email, email_verified }: client.IDToken | client.UserInfoResponse,
  { trustsEmail }: OidcConfig,
): string | undefined {
  // Some providers send the flag as text.
  const isVerified = String(email_verified ?? trustsEmail) === 'true';
  return isVerified && typeof email === 'string' ? email : undefined;
}

const isClientRefused = (error: unknown): boolean =>
  error instanceof client.WWWAuthenticateChallengeError ||
  (error instanceof client.ResponseBodyError && error.error === 'invalid_client');

/** Exchanges the code in the callback's query for who the person is. */
export async function identify(
  services: Services,
  oidc: OidcConfig,
  attempt: Attempt,
  callbackUrl: string,
): Promise<Person> {
  const provider = await discover(services, oidc);
  const answer = new URL(redirectUri(services));
  answer.search = new URL(callbackUrl, answer).search;
  const checks = {
    expectedState: attempt.state,
    expectedNonce: attempt.nonce,
    pkceCodeVerifier: attempt.verifier,
  };
  try {
    const tokens = await client
      .authorizationCodeGrant(provider, answer, checks)
      .catch(async (error: unknown) => {
        if (!isClientRefused(error)) throw error;
        // Some providers list several methods, yet hold each client to its own: by default, Basic.
        const basic = await discover(services, oidc, client.ClientSecretBasic(oidc.clientSecret));
        return client.authorizationCodeGrant(basic, answer, checks);
      });
    const claims = tokens.claims();
    if (!claims) throw new Error('The provider sent no ID token.');
    const isComplete = claims.email !== undefined && claims.email_verified !== undefined;
    const more =
      !isComplete && provider.serverMetadata().userinfo_endpoint
        ? await client.fetchUserInfo(provider, tokens.access_token, claims.sub)
        : undefined;
    const email = vouchedEmail(more?.email ? more : claims, oidc);
    return { identity: { issuer: claims.iss, subject: claims.sub }, email };
  } catch (err) {
    const answered = err instanceof Error && 'error' in err ? String(err.error) : undefined;
    if (answered === 'access_denied') throw new SignOnFailed('denied');
    services.log.warn({ err, answered }, 'The sign-on provider’s answer was not accepted');
    throw new SignOnFailed('failed');
  }
}
