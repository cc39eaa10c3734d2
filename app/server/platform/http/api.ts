import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { httpMessages, isDownload, type Download, type Endpoint } from '../../../contract/endpoint';
import { can } from '../../../contract/permissions';
import { Refusal } from '../errors';
import type { Services } from '../services';
import { isExpected, tokenOf } from './credentials';
import { sendFailure } from './failures';
import type { Route, Session } from './route';

export type Authenticate = (services: Services, token: string) => Promise<Session | undefined>;

const ATTEMPTS_A_MINUTE = { address: 120, subject: 15 };

/** Serves routes: who is calling, whether they may, what they sent, then the handler. */
export function serveApi(
  app: FastifyInstance,
  services: Services,
  routes: Route[],
  authenticate: Authenticate,
): void {
  const sessions = new WeakMap<FastifyRequest, Session>();
  const limitAttempts = attemptLimiter(app);

  async function admit({ access, inPerson }: Endpoint, request: FastifyRequest): Promise<void> {
    if (access === 'public') return;
    const session = await authenticate(services, tokenOf(request, services.config));
    if (!session || !isExpected(request, session))
      throw new Refusal(httpMessages.tokenInvalid, 401);
    if (inPerson && session.isToken) throw new Refusal(httpMessages.notForTokens, 403);
    if (access !== 'signedIn' && !can(session.actor.roles, access)) {
      throw new Refusal(httpMessages.forbidden, 403);
    }
    sessions.set(request, session);
  }

  // An upload's body is left unread, for its handler to stream.
  app.addContentTypeParser('application/octet-stream', (_request, _body, done) => done(null));

  for (const { endpoint, handle } of routes) {
    app.route({
      method: endpoint.method,
      url: endpoint.path,
      async onRequest(request) {
        if (endpoint.anyContentType) request.headers['content-type'] = 'application/octet-stream';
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
        const input = endpoint.request.validateSync(parts);
        if (endpoint.attemptsBy)
          await limitAttempts(
            request,
            endpoint.attemptsBy(input, sessions.get(request)?.actor.accountId),
          );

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

function attemptLimiter(
  app: FastifyInstance,
): (request: FastifyRequest, subject: string) => Promise<void> {
  const subjects = new WeakMap<FastifyRequest, string>();
  const limits = [
    app.createRateLimit({ max: ATTEMPTS_A_MINUTE.address, timeWindow: '1 minute' }),
    app.createRateLimit({
      max: ATTEMPTS_A_MINUTE.subject,
      timeWindow: '1 minute',
      keyGenerator: (request) => `subject ${subjects.get(request)}`,
    }),
  ];
  return async (request, subject) => {
    subjects.set(request, subject);
    for (const limit of limits) {
      const verdict = await limit(request);
      if (!verdict.isAllowed && verdict.isExceeded)
        throw new Refusal(httpMessages.tooManyAttempts, 429);
    }
  };
}

function sendFile(reply: FastifyReply, { fileName, contentType, content }: Download): FastifyReply {
  const plain = fileName.replace(/[^\w .-]/g, '_');
  const encoded = Buffer.from(fileName).toString('hex').replace(/../g, '%$&');
  return reply
    .type(contentType)
    .header('content-disposition', `attachment; filename="${plain}"; filename*=UTF-8''${encoded}`)
    .send(typeof content === 'string' ? content : Readable.from(content, { objectMode: false }));
}
