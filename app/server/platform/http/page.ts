import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import helmet from '@fastify/helmet';
import serveStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { httpMessages } from '../../../contract/endpoint';
import type { Config } from '../config';
import { Refusal } from '../errors';
import { sendFailure } from './failures';

const NOT_THE_PAGE = /^\/(api|cubejs-api|assets|plugins)\//;
const EMBEDDED = /^\/embed\/[\w-]+(\?|$)/;
/** Full screen and the clipboard are used, and so keep the browser's defaults. */
const UNUSED_POWERS = ['camera', 'microphone', 'geolocation', 'payment', 'usb', 'display-capture'];

/** Serves the built page at every address that is not a call, under a strict content policy. */
export async function servePage(
  app: FastifyInstance,
  { webRoot, publicUrl }: Config,
  /** Markup to add at the end of the page's head. */
  head: string,
): Promise<void> {
  const file = path.join(webRoot, 'index.html');
  // Read each time, since a rebuild replaces it under a running server.
  const readPage = (): string => (existsSync(file) ? readFileSync(file, 'utf8') : '');

  await app.register(helmet, {
    contentSecurityPolicy: false,
    strictTransportSecurity: publicUrl?.startsWith('https:') ?? false,
  });
  app.addHook('onRequest', async (_request, reply) => {
    reply.header('content-security-policy', "default-src 'none'; frame-ancestors 'none'");
    reply.header('permissions-policy', UNUSED_POWERS.map((power) => `${power}=()`).join(', '));
  });
  await app.register(serveStatic, {
    root: path.join(webRoot, 'assets'),
    prefix: '/assets/',
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
    suppressWarning: true,
  });

  app.setNotFoundHandler((request, reply) => {
    const isPage = ['GET', 'HEAD'].includes(request.method) && !NOT_THE_PAGE.test(request.url);
    const html = isPage && readPage();
    if (!html) return sendFailure(reply, new Refusal(httpMessages.noSuchCall, 404));
    const embedded = EMBEDDED.test(request.url);
    if (embedded) reply.raw.removeHeader('x-frame-options');
    return reply
      .type('text/html; charset=utf-8')
      .header('cache-control', 'no-cache')
      .header('content-security-policy', policyFor(html, embedded))
      .header('x-robots-tag', 'noindex')
      .send(html.replace('</head>', (end) => head + end));
  });
}

/** The import map is the only inline script, and is allowed by its hash. */
function policyFor(html: string, embedded: boolean): string {
  const importMap = /<script type="importmap">(.*?)<\/script>/s.exec(html)?.[1] ?? '';
  return [
    "default-src 'none'",
    `script-src 'self' 'sha256-${createHash('sha256').update(importMap).digest('base64')}'`,
    // Dragging on the grid adds a style element.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "media-src 'self' blob:",
    "font-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'self'",
    // Other sites may frame an embedded dashboard, and no other screen.
    ...(embedded ? [] : ["frame-ancestors 'none'"]),
  ].join('; ');
}
