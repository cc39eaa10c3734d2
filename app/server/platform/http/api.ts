import { once } from 'node:events';
import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { httpMessages, isDownload, type Download, type Endpoint } from '../../../contract/endpoint';
import { can, isEmployee } from '../../../contract/permissions';
import { Refusal } from '../errors';
import type { Services } from '../services';
import { attemptLimiter } from './attempts';
import { isExpected, refuseForeignOrigin, tokenOf } from './credentials';
import { sendFailure } from './failures';
import { reasonOf } from './reason';
import type { Route, Session } from './route';
import { validated } from './validate';

export type Authenticate = (services: Services, token: string) => Promise<Session | undefined>;

/** Serves routes: who is calling, whether they may, what they sent, then the handler. */
export function serveApi(
  app: FastifyInstance,
  services: Services,
  routes: Route[],
  authenticate: Authenticate,
): void {
  const sessions = new WeakMap<FastifyRequest, Session>();

  async function admit({ access, inPerson }: Endpoint, request: FastifyRequest): Promise<void> {
    if (access === 'public') return;
    const session = await authenticate(services, tokenOf(request, services.config));
    if (!session || !isExpected(request, session))
      throw new Refusal(httpMessages.tokenInvalid, 401);
    if (inPerson && session.isToken) throw new Refusal(httpMessages.notForTokens, 403);
    const { roles } = session.actor;
    const isAllowed =
      access === 'signedIn' || (access === 'employee' ? isEmployee(roles) : can(roles, access));
    if (!isAllowed) throw new Refusal(httpMessages.forbidden, 403);
    sessions.set(request, { ...session, actor: { ...session.actor, reason: reasonOf(request) } });
  }

  // An upload's body is left unread, for its handler to stream.
  app.addContentTypeParser('application/octet-stream', (_request, _body, done) => done(null));

  for (const { endpoint, handle } of routes) {
    const limitAttempts =
      endpoint.attemptsBy && attemptLimiter(app, services, `${endpoint.method} ${endpoint.path}`);
    app.route({
      method: endpoint.method,
      url: endpoint.path,
      async onRequest(request) {
        if (endpoint.anyContentType) request.headers['content-type'] = 'application/octet-stream';
        if (endpoint.access === 'public' && endpoint.method !== 'GET' && !endpoint.anyOrigin) {
          refuseForeignOrigin(request, services.config);
        }
        await admit(endpoint, request);
      },
      bodyLimit: endpoint.largestJson,
      errorHandler: (error, _request, reply) => void sendFailure(reply, error, endpoint),
      async handler(request, reply) {
        const { params, query, body } = request;
        const isTaken = body === undefined || (endpoint.largestJson && typeof body === 'object');
        if (endpoint.upload && !isTaken) throw new Refusal(httpMessages.notBytes, 415);
        // Fastify's parsed parts have no ordinary prototype, which yup needs.
        const parts = { params: Object.assign({}, params), query: Object.assign({}, query), body };
        const input = validated(endpoint.request, parts);
        const accountId = sessions.get(request)?.actor.accountId;
        await limitAttempts?.(reply, endpoint.attemptsBy?.(input, accountId));

        const gone = new AbortController();
        reply.raw.on('close', () => reply.raw.writableFinished || gone.abort());
        reply.header('cache-control', 'no-store');
        const exchange = { services, request, reply, signal: gone.signal };
        const output = await handle(input, exchange, sessions.get(request));
        return isDownload(output) ? sendFile(reply, output) : output;
      },
    });
  }
}

async function sendFile(
  reply: FastifyReply,
  { fileName, contentType, content }: Download,
): Promise<FastifyReply> {
  const body =
    typeof content === 'string' ? content : Readable.from(content, { objectMode: false });
  // A file that cannot be opened must fail before the answer is labelled as that file.
  if (body instanceof Readable) {
    await once(body, 'readable');
    // From here on, all that the browser can be told is that the download broke off.
    body.on(
      'error',
      (err) => reply.raw.destroyed || reply.log.error({ err }, 'A download broke off'),
    );
  }
  const plain = fileName.replace(/[^\w .-]/g, '_');
  const encoded = Buffer.from(fileName).toString('hex').replace(/../g, '%$&');
  return reply
    .type(contentType)
    .header('content-disposition', `attachment; filename="${plain}"; filename*=UTF-8''${encoded}`)
    .send(body);
}
