import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { viewsApi } from '../../app/contract/views';
import { readInTime } from '../../app/server/features/query/store/statements';
import { readConfig } from '../../app/server/platform/config';
import { startApp } from '../browser/support/app';
import { startServer } from './support/server';
import { startUpload } from './support/upload';

async function started(env) {
  const server = await startServer({ env });
  onTestFinished(() => server.stop());
  return server;
}

test.each([
  ['TESSERA_S3_URL', 'https://s3.example/bucket'],
  ['TESSERA_DATABASE_URL', 'mysql://db.example'],
  ['TESSERA_LOG_LEVEL', 'loud'],
  ['TESSERA_UNIFORM_SIGN_IN_ERRORS', 'ture'],
  ['TESSERA_ROLL_UPS', 'of'],
  ['TESSERA_QUERY_SECONDS', 'soon'],
  ['TESSERA_STOP_SECONDS', '-1'],
])('a bad %s is refused by name', (name, value) => {
  expect(() => readConfig({ [name]: value }, { dataDir: '.' })).toThrow(name);
});

test.each(['TESSERA_DATABASE_URL', 'TESSERA_PUBLIC_URL', 'TESSERA_SMTP_URL'])(
  'a %s of another kind is answered with an example',
  (name) => {
    const read = (value) => readConfig({ [name]: value }, { dataDir: '.' });
    expect(() => read('ftp://host')).toThrow(new RegExp(`^${name} must be like \\w+://`));
  },
);

test.each(['https://trino.example', 'trino.example/lake', 'http://me:secret@trino.example/lake'])(
  'TESSERA_TRINO_URL cannot be %s',
  (TESSERA_TRINO_URL) => {
    const env = { TESSERA_TRINO_URL, TESSERA_S3_URL: 'https://k:s@s3.example/bucket' };
    expect(() => readConfig(env, { dataDir: '.' })).toThrow('TESSERA_TRINO_URL must');
  },
);

test('Trino needs a bucket, with a prefix that it spells alike', () => {
  const read = (TESSERA_S3_URL) =>
    readConfig(
      { TESSERA_S3_URL, TESSERA_TRINO_URL: 'https://trino.example/lake' },
      { dataDir: '.' },
    );
  expect(() => read('')).toThrow('TESSERA_TRINO_URL needs TESSERA_S3_URL');
  expect(() => read('https://k:s@s3.example/bucket/a%20b')).toThrow('prefix in TESSERA_S3_URL');
  expect(read('https://k:s@s3.example/bucket/esg').trino).toMatchObject({
    catalog: 'lake',
    location: 's3://bucket/esg/',
  });
});

test('metrics need their token and count by route, and every answer has a request id', async () => {
  const server = await started({ TESSERA_METRICS_TOKEN: 'for-prometheus' });
  const { admin } = await server.addOrganisation();
  for (const id of [901, 902]) await admin.fetch(viewsApi.get, { params: { id } });
  const get = (path, headers) => fetch(server.origin + path, { headers });
  expect((await get('/metrics', { authorization: `Bearer ${admin.token}` })).status).toBe(401);
  expect(
    await (await get('/metrics', { authorization: 'Bearer for-prometheus' })).text(),
  ).toContain(
    'tessera_request_seconds_count{method="GET",route="/api/insights-views/:id",status="404"} 2',
  );

  const idFor = async (given) =>
    (await get('/readyz', { 'x-request-id': given })).headers.get('x-request-id');
  expect(await idFor('from-the-proxy')).toBe('from-the-proxy');
  expect(await idFor('<not an id>')).toMatch(/^[\da-f-]{36}$/);
});

test('a statement that runs too long is stopped, and says so', async () => {
  const { services } = await started({ TESSERA_QUERY_SECONDS: '0.2' });
  const endless = 'SELECT sum(hash(range)) FROM range(1000000000000)';
  await expect(readInTime(services, endless)).rejects.toThrow('stopped after 0.2 seconds');
});

test('a file that takes too long to read fails as timed out', async () => {
  const { admin } = await (await started({ TESSERA_JOB_SECONDS: '0.001' })).addOrganisation();
  expect(await startUpload(admin, 'Date,Gas (kWh)\n2025-01-01,5\n')).toMatchObject({
    processState: 'processing_failed',
    stateMachineStatus: 'TIMED_OUT',
    error: expect.stringContaining('took longer than this installation allows'),
  });
});

test('a stopping server is no longer ready, and finishes the request in hand', async () => {
  const app = await startApp({ env: { TESSERA_STOP_SECONDS: '60' } });
  const { token } = await app.client();
  const ready = async () => (await (await fetch(`${app.origin}/readyz`)).json()).status;
  expect(await ready()).toBe('ready');
  const headers = {
    authorization: `Bearer ${token}`,
    'content-type': 'application/json',
    expect: '100-continue',
  };
  const saving = request(app.origin + viewsApi.create.path, { method: 'POST', headers });
  await once(saving, 'continue');

  const stopped = app.stop();
  await vi.waitFor(async () => expect(await ready()).toBe('stopping'), { timeout: 30_000 });
  saving.end(JSON.stringify({ viewTitle: 'Just in time' }));
  const [response] = await once(saving, 'response');
  expect(JSON.parse(await text(response)).perspective.viewTitle).toBe('Just in time');
  await stopped;
});
