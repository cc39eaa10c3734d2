import { mkdir } from 'node:fs/promises';
import compress from '@fastify/compress';
import cookie from '@fastify/cookie';
import rateLimit from '@fastify/rate-limit';
import Fastify, { LogController, type FastifyInstance } from 'fastify';
import { createRegistry } from 'tessera-esg/registry';
import { builtInWidgets } from '../../widgets';
import { contract } from '../contract';
import { REPORTS } from '../contract/frameworks';
import { cubes, jobs, routes } from './features';
import { authenticate } from './features/accounts';
import { sweepEvents } from './features/events';
import { sweepMedia } from './features/media';
import { loadPlugins, pluginHead, reportOf, servePlugins } from './features/plugins';
import { sweepDerivedFiles } from './features/query';
import { refuseInMaintenance } from './features/shell';
import { sendDue } from './features/subscriptions';
import { sweepSurveys } from './features/surveys';
import { openBlobStore } from './platform/blobs';
import type { Config } from './platform/config';
import { openDatabase } from './platform/database/open';
import { openEngine } from './platform/engine';
import { serveApi } from './platform/http/api';
import { sendFailure } from './platform/http/failures';
import { serveHealth } from './platform/http/health';
import { openApiDocument } from './platform/http/openapi';
import { servePage } from './platform/http/page';
import { logRequests, requestId } from './platform/http/request-log';
import { endLeases } from './platform/jobs/queue';
import { repeat } from './platform/jobs/repeat';
import { startJobs, type JobRunner } from './platform/jobs/runner';
import { loggerFor } from './platform/log';
import { keepPrivate } from './platform/private-files';
import { secret } from './platform/secrets';
import type { Services } from './platform/services';
import type { RunTask } from './platform/tasks';
import { openTrino } from './platform/trino';

export interface Server {
  app: FastifyInstance;
  services: Services;
  /** Stops being ready, and waits a while for the requests in hand. */
  drain(): Promise<void>;
}

const LARGEST_JSON_BODY = 4 * 1024 * 1024;
const LOOK_FOR_MAIL_MS = 5000;
const SWEEP_EVENTS_MS = 10_000;
const SWEEP_MEDIA_MS = 60_000;
const SWEEP_DERIVED_MS = 600_000;

/** Opens the stores and starts the jobs. `app.close()` stops it all. */
export async function createServer(
  config: Config,
  runTask: RunTask,
  now = (): Date => new Date(),
): Promise<Server> {
  checkRoutesMatchContract();
  await mkdir(config.dataDir, { recursive: true, mode: 0o700 });
  const app = Fastify({
    logger: loggerFor(config),
    trustProxy: config.trustedProxies.length > 0 && config.trustedProxies,
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: requestId,
    bodyLimit: LARGEST_JSON_BODY,
    forceCloseConnections: true,
    // The spec spells these calls both ways.
    rewriteUrl: ({ url = '/' }) => url.replace(/^\/api\/intergrated-reports/, REPORTS),
  });
  // The engine goes first: its lock stops a second server before that touches anything else.
  const engine = await openEngine(config.dataDir, app.log);
  const db = await openDatabase(config, app.log);
  await keepPrivate(config.dataDir, app.log);
  const plugins = await loadPlugins(config.dataDir, builtInWidgets, app.log);
  const services: Services = {
    config,
    db,
    engine,
    cubes,
    blobs: await openBlobStore(config),
    trino: await openTrino(config),
    registry: createRegistry([...builtInWidgets, ...plugins.loaded.map(({ widget }) => widget)]),
    plugins: reportOf(plugins),
    runTask,
    log: app.log,
    now,
    origin: () => new URL(config.publicUrl ?? app.listeningOrigin).origin,
    sessionKey: Buffer.from(await secret(db, 'session')),
  };

  app.setErrorHandler((error, _request, reply) => sendFailure(reply, error));
  logRequests(app);
  if (config.metricsToken) {
    const { serveMetrics } = await import('./platform/http/metrics');
    serveMetrics(app, services, config.metricsToken);
  }
  await app.register(cookie);
  await app.register(rateLimit, { global: false });
  await app.register(compress, { encodings: ['gzip'], globalDecompression: false });
  await servePage(app, config, pluginHead(plugins));
  servePlugins(app, plugins);
  refuseInMaintenance(app, config);
  serveApi(app, services, routes, authenticate);
  const drain = serveHealth(app, services);
  app.get('/api/openapi.json', async () => openApiDocument(contract));

  if (!config.databaseUrl) await endLeases(db);
  const runner = startJobs(services, jobs);
  const repeated: JobRunner[] = [];
  app.addHook('onListen', async () => {
    warnOfUnknownAddress(app, config);
    const resting = new Map<number, number>();
    repeated.push(
      repeat(services, LOOK_FOR_MAIL_MS, (signal) => sendDue(services, signal, resting)),
      repeat(services, LOOK_FOR_MAIL_MS, (signal) => sweepSurveys(services, signal)),
      repeat(services, SWEEP_EVENTS_MS, () => sweepEvents(services)),
      repeat(services, SWEEP_MEDIA_MS, () => sweepMedia(services).then(services.blobs.check)),
      repeat(services, SWEEP_DERIVED_MS, () => sweepDerivedFiles(services)),
    );
  });
  app.addHook('onClose', async () => {
    await Promise.all(repeated.map((work) => work.stop()));
    await runner.stop();
    await engine.close();
    await db.destroy();
  });
  return { app, services, drain };
}

/** Links are never built from a request's Host header, which anyone can forge. */
function warnOfUnknownAddress(app: FastifyInstance, { publicUrl }: Config): void {
  const bound = app.server.address();
  const isOnAll = typeof bound === 'object' && ['0.0.0.0', '::'].includes(bound?.address ?? '');
  if (publicUrl || !isOnAll) return;
  app.log.warn(
    `Set TESSERA_PUBLIC_URL to the address that people use. Until then, links in mail and single sign-on lead to ${app.listeningOrigin}.`,
  );
}

/** The access test walks the contract, so a route outside it would go unchecked. */
function checkRoutesMatchContract(): void {
  const declared = Object.values(contract).flatMap((area) => Object.values(area));
  const served = routes.map(({ endpoint }) => endpoint);
  const odd = [...declared, ...served].find(
    (one) => declared.includes(one) !== served.includes(one),
  );
  if (odd)
    throw new Error(`${odd.method} ${odd.path} must be in both the contract and the routes.`);
}
