import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmod, mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { accountsApi } from '../../app/contract/accounts';
import { imagesApi } from '../../app/contract/images';
import { rawUploadsApi } from '../../app/contract/raw-uploads';
import { setupApi } from '../../app/contract/setup';
import { subscriptionsApi } from '../../app/contract/subscriptions';
import { viewsApi } from '../../app/contract/views';
import { readConfig } from '../../app/server/platform/config';
import { withoutSecrets } from '../../app/server/platform/log';
import { PIXEL } from './support/image';
import { mailOf } from './support/mail';
import { clientFor, PASSWORD, startServer } from './support/server';

const PUBLIC = 'https://esg.example.com';
const LOGIN = accountsApi.login.path;
let direct;
let proxied;
beforeAll(async () => {
  direct = await startServer({ env: { TESSERA_TRUST_PROXY: '192.0.2.1' } });
  const env = { TESSERA_TRUST_PROXY: 'loopback, 192.0.2.0/24', TESSERA_PUBLIC_URL: PUBLIC };
  proxied = await startServer({ env });
});
afterAll(() => Promise.all([direct.stop(), proxied.stop()]));

/** Unlike fetch, this sends whatever Host it is given. */
async function post({ origin }, address, body, headers = {}) {
  const sent = request(origin + address, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
  }).end(JSON.stringify(body));
  const [response] = await once(sent, 'response');
  const answer = JSON.parse(await text(response));
  return { status: response.statusCode, headers: response.headers, body: answer };
}

const configOf = (env) => readConfig(env, { dataDir: '.', webRoot: '.', demo: false });

test('pages and calls carry the usual headers, and HSTS only under https', async () => {
  for (const address of ['/auth/login', '/api/setup', '/api/nothing']) {
    expect(Object.fromEntries((await fetch(proxied.origin + address)).headers)).toMatchObject({
      'content-security-policy': expect.stringMatching(/default-src 'none'.*ancestors 'none'/),
      'permissions-policy': expect.stringContaining('camera=(), microphone=(), geolocation=()'),
      'strict-transport-security': expect.stringContaining('max-age='),
      'referrer-policy': 'no-referrer',
      'x-content-type-options': 'nosniff',
    });
  }
  const { headers } = await fetch(`${direct.origin}/api/setup`);
  expect(headers.get('strict-transport-security')).toBeNull();
  expect(headers.get('cache-control')).toBe('no-store');
});

describe('attempt limits', () => {
  const start = (server, forwardedFor) =>
    fetch(`${server.origin}/api/sso/start`, {
      redirect: 'manual',
      headers: { 'x-forwarded-for': forwardedFor },
    });
  async function useUp(server, forwardedFor) {
    for (let n = 0; n < 120; n++) expect((await start(server, forwardedFor(n))).status).toBe(303);
  }

  test('behind the proxies, each caller has their own, whatever they claim to be', async () => {
    await useUp(proxied, (n) => `203.0.113.${n}, 198.51.100.7, 192.0.2.9`);
    const refused = await start(proxied, '198.51.100.7');
    expect(refused.status).toBe(429);
    expect(refused.headers.get('retry-after')).toMatch(/^([1-9]|[1-5]\d|60)$/);
    expect((await start(proxied, '198.51.100.8')).status).toBe(303);
  });

  test('from anyone else X-Forwarded-For is ignored, and other calls stay open', async () => {
    await useUp(direct, (n) => `203.0.113.${n}`);
    expect((await start(direct, '198.51.100.8')).status).toBe(429);
    const { admin } = await direct.addOrganisation();
    expect(admin.token).toBeTruthy();
  });

  test('one account has 15 from all addresses together, however it is spelt', async () => {
    const attempt = (username, n) =>
      post(
        proxied,
        LOGIN,
        { username, password: PASSWORD },
        { 'x-forwarded-for': `203.0.113.${n}` },
      );
    for (let n = 0; n < 15; n++) expect((await attempt('ann@example.com', n)).status).toBe(400);
    expect((await attempt('ANN@example.com', 99)).status).toBe(429);
    expect((await attempt('bob@example.com', 99)).status).toBe(400);
  });

  test.each(['true', '*', '0.0.0.0/0', '10.0.0.0/33', '2'])('%s is no proxy setting', (value) => {
    expect(() => configOf({ TESSERA_TRUST_PROXY: value })).toThrow(/TESSERA_TRUST_PROXY must/);
  });
});

test('signing in and setting up refuse a page of another site', async () => {
  for (const [server, own] of [
    [direct, direct.origin],
    [proxied, PUBLIC],
  ]) {
    const { admin } = await server.addOrganisation();
    const body = { username: admin.email, password: PASSWORD };
    for (const origin of ['https://other.example', 'null']) {
      const { status, headers } = await post(server, LOGIN, body, { origin });
      expect([status, headers['set-cookie']]).toEqual([403, undefined]);
      const setUp = await post(server, setupApi.setUp.path, setupApi.setUp.example.body, {
        origin,
      });
      expect(setUp.body.errorDesc).toBe('This request came from another site.');
    }
    const { headers } = await post(server, LOGIN, body, { origin: own });
    expect(headers['set-cookie'][0]).toContain('HttpOnly');
    expect(headers['set-cookie'][0].includes('Secure')).toBe(own === PUBLIC);
  }
});

test('a forged host reaches neither a signed address nor a link in mail', async () => {
  const { admin, scope } = await proxied.addOrganisation();
  const forged = {
    host: 'forged.example',
    'x-forwarded-host': 'forged.example',
    authorization: `Bearer ${admin.token}`,
  };
  const { path: address, example } = rawUploadsApi.startRawUpload;
  const { body } = await post(proxied, address, example.body, forged);
  expect(new URL(body.signedUrls[0]).origin).toBe(PUBLIC);

  const { viewId } = await admin(viewsApi.page, { params: { page: 'dashboard' } });
  const summary = { params: { id: viewId }, ...subscriptionsApi.create.example };
  const { id } = await admin(subscriptionsApi.create, summary);
  expect((await post(proxied, `/api/subscriptions/${id}/test`, {}, forged)).status).toBe(200);
  const [mail] = await mailOf(proxied, scope);
  expect(mail.text).toContain(`${PUBLIC}/`);
  expect(mail.text + mail.html).not.toContain('forged.example');
});

describe('uploads', () => {
  let admin;
  beforeAll(async () => void ({ admin } = await direct.addOrganisation()));
  async function addressFor(stated) {
    const body = { files: [{ fileName: 'bill.png', ...stated }] };
    return (await admin(rawUploadsApi.startRawUpload, { body })).signedUrls[0];
  }
  async function put(url, body, type = undefined) {
    const headers = type ? { 'content-type': type } : {};
    return (await fetch(url, { method: 'PUT', body, headers, duplex: 'half' })).status;
  }
  const stated = { fileType: 'image/png', fileSize: PIXEL.length };
  const longer = Buffer.concat([PIXEL, Buffer.from('x')]);

  test('a signed address takes one file, of the stated type and size', async () => {
    const url = await addressFor(stated);
    expect(await put(url, PIXEL, 'text/html')).toBe(415);
    expect(await put(url, PIXEL)).toBe(415);
    expect(await put(url, longer, 'image/png')).toBe(413);
    expect(await put(url, PIXEL, 'image/png')).toBe(200);
    expect(await put(url, PIXEL, 'image/png')).toBe(409);
    const unmeasured = new Blob([longer]).stream();
    expect(await put(await addressFor(stated), unmeasured, 'image/png')).toBe(413);
  });

  test('its size cannot be raised, and it expires', async () => {
    const url = await addressFor(stated);
    const claims = new URL(url).searchParams.get('signature').split('.')[1];
    const raised = { ...JSON.parse(Buffer.from(claims, 'base64url').toString()), size: 1e6 };
    const altered = url.replace(claims, Buffer.from(JSON.stringify(raised)).toString('base64url'));
    expect(await put(altered, longer, 'image/png')).toBe(403);
    const { now } = direct.services;
    onTestFinished(() => void (direct.services.now = now));
    direct.services.now = () => new Date(Date.now() + 3601_000);
    expect(await put(url, PIXEL, 'image/png')).toBe(403);
  });

  test('a caller who states no size may leave the type out, but not name another', async () => {
    const url = await addressFor({ fileType: 'image/png' });
    expect(await put(url, longer, 'text/html')).toBe(415);
    expect(await put(url, longer)).toBe(200);
  });

  test('an image is known by its content, and is served so that it cannot run', async () => {
    const markup = '<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>';
    expect((await admin.fetch(imagesApi.upload, {}, new Blob([markup]))).status).toBe(400);
    const { id } = await admin(imagesApi.upload, {}, { file: new Blob([PIXEL, markup]) });
    const { headers } = await admin.fetch(imagesApi.get, { params: { id } });
    expect(Object.fromEntries(headers)).toMatchObject({
      'content-type': 'image/png',
      'content-disposition': expect.stringMatching(/^attachment/),
      'content-security-policy': expect.stringContaining("default-src 'none'"),
      'x-content-type-options': 'nosniff',
    });
  });
});

describe('secrets', () => {
  const ADMIN = { username: 'admin@example.com', password: PASSWORD };

  async function newFolder() {
    const folder = await mkdtemp(path.join(tmpdir(), 'tessera-'));
    onTestFinished(() => rm(folder, { recursive: true, force: true }));
    await chmod(folder, 0o755);
    return folder;
  }

  /** The built server, with all that it prints. */
  async function serve(folder, env = {}, host = '127.0.0.1') {
    const args = ['scripts/tessera.cjs', 'serve', '--data', folder, '--port', '0', '--host', host];
    const admin = { TESSERA_ADMIN_EMAIL: ADMIN.username, TESSERA_ADMIN_PASSWORD: PASSWORD };
    const child = spawn(process.execPath, args, { env: { ...admin, ...env } });
    const closed = once(child, 'close');
    const stop = () => (child.kill(), closed);
    onTestFinished(stop);
    let log = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (part) => (log += part));
    const prints = (pattern) => expect.poll(() => log, { timeout: 60_000 }).toMatch(pattern);
    await prints(/is running at \S+\n/);
    const { port } = new URL(/is running at (\S+)/.exec(log)[1]);
    return { origin: `http://127.0.0.1:${port}`, prints, stop, log: () => log };
  }

  test('each installation makes its own key', async () => {
    const { admin } = await direct.addOrganisation();
    expect(direct.services.sessionKey).not.toEqual(proxied.services.sessionKey);
    const elsewhere = clientFor(proxied.origin, admin.token);
    expect((await elsewhere.fetch(accountsApi.userInfo)).status).toBe(401);
  });

  test('none is in the fullest log, even when another server repeats it in an error', async () => {
    const smtp = new SMTPServer({
      disabledCommands: ['STARTTLS'],
      disableReverseLookup: true,
      allowInsecureAuth: true,
      onAuth: ({ password }, _session, done) => done(new Error(`No such password: ${password}`)),
    });
    await once(smtp.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => new Promise((resolve) => smtp.close(resolve)));
    const address = `127.0.0.1:${smtp.server.address().port}`;
    const server = await serve(await newFolder(), {
      TESSERA_LOG_LEVEL: 'trace',
      TESSERA_SMTP_URL: `smtp://tessera:mail%40secret@${address}`,
      TESSERA_OIDC_ISSUER: `http://${address}`,
      TESSERA_OIDC_CLIENT_ID: 'tessera',
      TESSERA_OIDC_CLIENT_SECRET: 'client-secret',
    });
    const { accessToken } = (await post(server, LOGIN, ADMIN)).body.data;
    await post(server, LOGIN, { ...ADMIN, password: 'a wrong password' });
    await fetch(`${server.origin}/api/data-sets/raw/file?signature=${accessToken}`, {
      method: 'PUT',
    });
    await fetch(`${server.origin}/api/sso/start`, { redirect: 'manual' });
    await server.prints(/could not be discovered/);
    await server.prints(/No such password: \[hidden]/);
    for (const secret of [
      accessToken,
      PASSWORD,
      'a wrong password',
      '@secret',
      '%40secret',
      'client-secret',
    ]) {
      expect(server.log()).not.toContain(secret);
    }
    expect(server.log()).not.toContain('Set TESSERA_PUBLIC_URL');
  });

  test('database passwords, tokens and the keys in links are taken out of what is logged', () => {
    const config = configOf({ TESSERA_DATABASE_URL: 'postgres://esg:d%2Fb@db/esg' });
    expect(withoutSecrets(config, 'd/b d%2Fb eyJa.b.c /shared/k3y /auth?invitation=k3y&a=1')).toBe(
      '[hidden] [hidden] [hidden] /shared/[hidden] /auth?invitation=[hidden]&a=1',
    );
  });

  test('only the owner can read the data, old files too; an unknown address is warned of', async () => {
    const folder = await newFolder();
    const first = await serve(folder);
    await first.prints(/written to/);
    async function openToOthers(options) {
      const names = await readdir(folder, options);
      expect(names).toEqual(expect.arrayContaining(['tessera.db', 'outbox']));
      const modes = await Promise.all(names.map((name) => stat(path.join(folder, name))));
      return names.filter((_, at) => modes[at].mode & 0o077);
    }
    expect(await openToOthers({ recursive: true })).toEqual([]);
    await first.stop();
    for (const name of await readdir(folder)) await chmod(path.join(folder, name), 0o755);
    const second = await serve(folder, {}, '0.0.0.0');
    expect(await openToOthers()).toEqual([]);
    await second.prints(/Set TESSERA_PUBLIC_URL/);
  });
});
