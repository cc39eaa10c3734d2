import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import Provider from 'oidc-provider';

const CLIENT = { client_id: 'tessera', client_secret: 'a secret: +&%' };
/** The provider's own pages would fetch a font from another host. */
const FORM = `<!doctype html><title>Provider</title><form method="post">
  <label>Login <input name="login"></label><button>Go on</button></form>`;

/** A real OpenID provider on loopback. It answers 503 until `open` registers the redirect URI. */
export async function startProvider({ takesOnlyBasic = false } = {}) {
  let handle;
  const server = createServer((request, response) =>
    handle ? handle(request, response) : response.writeHead(503).end(),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  // Not 127.0.0.1, so that to a browser it is another site than the app.
  const issuer = `http://localhost:${server.address().port}`;
  /** Claims by subject. Any other login is denied. */
  const people = new Map();

  async function interact(provider, request, response) {
    if (request.method === 'GET') return response.setHeader('content-type', 'text/html').end(FORM);
    const accountId = new URLSearchParams(await text(request)).get('login');
    const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
    grant.addOIDCScope('openid email');
    const result = people.has(accountId)
      ? { login: { accountId }, consent: { grantId: await grant.save() } }
      : { error: 'access_denied' };
    return provider.interactionFinished(request, response, result);
  }

  return {
    people,
    env: {
      TESSERA_OIDC_ISSUER: issuer,
      TESSERA_OIDC_CLIENT_ID: CLIENT.client_id,
      TESSERA_OIDC_CLIENT_SECRET: CLIENT.client_secret,
      TESSERA_OIDC_LABEL: 'Acme ID',
    },
    open(...origins) {
      const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
      const provider = new Provider(issuer, {
        clients: [{ ...CLIENT, redirect_uris: origins.map((one) => `${one}/api/sso/callback`) }],
        jwks: { keys: [privateKey.export({ format: 'jwk' })] },
        cookies: { keys: [randomUUID()] },
        claims: { email: ['email', 'email_verified'] },
        features: { devInteractions: { enabled: false } },
        pkce: { required: () => true },
        ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
        findAccount: (_context, sub) => ({
          accountId: sub,
          claims: () => ({ sub, ...people.get(sub) }),
        }),
        renderError: (context, out) => void (context.body = out),
      });
      const rest = provider.callback();
      handle = (request, response) => {
        if (request.url.startsWith('/interaction/')) return interact(provider, request, response);
        if (takesOnlyBasic && request.url === '/token' && !request.headers.authorization)
          return response
            .writeHead(401, { 'content-type': 'application/json' })
            .end('{"error":"invalid_client"}');
        return rest(request, response);
      };
    },
    async stop() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}
