import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { contract } from '../../app/contract';
import { accountsApi } from '../../app/contract/accounts';
import { viewsApi } from '../../app/contract/views';
import { setupApi } from '../../app/contract/setup';
import { prepareInstallation } from '../../app/server/features/setup';
import { inTransaction } from '../../app/server/platform/database';
import { queueMail } from '../../app/server/platform/mail';
import { clientFor, startServer } from './support/server';
import { storedFiles } from './support/stored-files';

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

const get = (address) => fetch(server.origin + address);
const outbox = () => readdir(path.join(server.dataDir, 'outbox')).catch(() => []);

describe('first run', () => {
  const form = {
    ...setupApi.setUp.example.body,
    name: 'First\r\nBcc: x@example.com',
    fiscalYearStart: '04-06',
  };

  test('the set-up link works once, and a bad attempt does not use it up', async () => {
    const token = await prepareInstallation(server.services, {});
    const setUp = (changes) =>
      server.visitor(setupApi.setUp, { body: { ...form, token, ...changes } });
    expect(await server.visitor(setupApi.status)).toMatchObject({ needed: true });
    await expect(setUp({ token: 'guess' })).rejects.toMatchObject({ status: 403 });
    await expect(setUp({ password: '12345' })).rejects.toThrow(
      'Password should be at least 6 characters.',
    );

    const { data } = await setUp({ password: '123456' });
    const { user } = (await clientFor(server.origin, data.accessToken)(accountsApi.userInfo)).data;
    expect(user.organisation.fiscalYearStart).toBe('04-06');
    expect(user.roles).toContain('admin-portal-access');
    await expect(setUp({ email: 'second@example.com' })).rejects.toThrow(/already set up/);
    expect(await prepareInstallation(server.services, {})).toBeUndefined();
  });

  test("the admin's mail lands in the outbox, with the organisation's name in no header", async () => {
    await expect.poll(outbox, { timeout: 30_000 }).toEqual(['1.eml']);
    const read = () => readFile(path.join(server.dataDir, 'outbox', '1.eml'), 'utf8');
    await expect.poll(read, { timeout: 30_000 }).toContain('first administrator');
    const [headers] = (await read()).split(/\r?\n\r?\n/);
    expect(headers).toMatch(/^To: admin@example.com/m);
    expect(headers).not.toMatch(/Bcc/);
  });
});

test('mail is not queued when the transaction that caused it fails', async () => {
  const { scope } = await server.addOrganisation();
  const failing = inTransaction(scope, async (inner) => {
    await queueMail(inner, { to: 'never@example.com', subject: 'No', text: 'No' });
    throw new Error('rolled back');
  });
  await expect(failing).rejects.toThrow('rolled back');
  for (const table of ['outbox', 'jobs']) {
    const rows = scope.db
      .selectFrom(table)
      .selectAll()
      .where('organisation_id', '=', scope.organisationId);
    expect(await rows.execute()).toEqual([]);
  }
});

test('the database itself refuses to change the audit log', async () => {
  const { db } = (await server.addOrganisation()).scope;
  await expect(db.updateTable('audit_log').set({ action: 'x' }).execute()).rejects.toThrow(
    /append-only/,
  );
  await expect(db.deleteFrom('audit_log').execute()).rejects.toThrow(/append-only/);
});

test('a blob is stored whole or not at all, and only for its organisation', async () => {
  const { blobs } = server.services;
  const [owner, other] = [{ organisationId: 901 }, { organisationId: 902 }];
  const chunks = async function* (fail) {
    yield 'ab';
    if (fail) throw new Error('connection lost');
    yield 'c';
  };
  await expect(blobs.put(owner, chunks(true))).rejects.toThrow('connection lost');
  const stored = await blobs.put(owner, chunks(false));
  expect(stored).toMatchObject({ size: 3, sha256: expect.stringMatching(/^ba7816bf8f01cfea/) });
  expect(await storedFiles(server, owner)).toEqual([stored.key]);
  expect(await text(blobs.read(owner, stored.key))).toBe('abc');
  await expect(text(blobs.read(other, `../901/${stored.key}`))).rejects.toThrow(
    /stored file is missing/,
  );
});

test('a missing blob fails only once it is read, however long its reader takes to start', async () => {
  const content = server.services.blobs.read({ organisationId: 901 }, 'lost');
  await sleep(100);
  await expect(text(content)).rejects.toThrow(/stored file is missing/);
});

test('the page runs only our own scripts and its import map', async () => {
  const response = await get('/management/views');
  const importMap = /<script type="importmap">(.*?)<\/script>/.exec(await response.text())[1];
  const hash = createHash('sha256').update(importMap).digest('base64');
  expect(response.headers.get('content-security-policy').split('; ')).toEqual(
    expect.arrayContaining(["default-src 'none'", `script-src 'self' 'sha256-${hash}'`]),
  );
  const { imports } = JSON.parse(importMap);
  expect(Object.keys(imports).sort()).toEqual([
    'react',
    'react-dom',
    'react/jsx-runtime',
    'tessera-esg/kit',
    'tessera-esg/registry',
    'yup',
  ]);
  expect(await (await get(imports['tessera-esg/registry'])).text()).toContain('defineWidget');
});

test('health needs no sign-in, and an unknown call or broken JSON gets a JSON error', async () => {
  expect((await get('/healthz')).status).toBe(200);
  expect(await (await get('/api/nothing')).json()).toEqual({ errorDesc: 'There is no such call.' });
  const headers = { 'content-type': 'application/json' };
  const broken = await fetch(server.origin + accountsApi.login.path, {
    method: 'POST',
    headers,
    body: '{',
  });
  expect([broken.status, (await broken.json()).errorDesc]).toEqual([
    400,
    expect.stringMatching(/JSON/),
  ]);
});

test('an object in place of text is refused by its path', async () => {
  const { admin } = await server.addOrganisation();
  const refused = await admin.fetch(viewsApi.create, { body: { viewTitle: { en: 'Energy' } } });
  expect([refused.status, (await refused.json()).path]).toEqual([400, 'body.viewTitle']);
});

test('OpenAPI describes every endpoint from its schemas', async () => {
  const { paths } = await (await get('/api/openapi.json')).json();
  const operations = Object.values(paths).flatMap((methods) => Object.keys(methods));
  expect(operations).toHaveLength(
    Object.values(contract).flatMap((area) => Object.keys(area)).length,
  );
  const update = paths['/api/insights-views/{id}'].put;
  expect(update.parameters).toMatchObject([
    { name: 'id', in: 'path', required: true, schema: { type: 'integer', minimum: 1 } },
  ]);
  expect(update.requestBody.content['application/json'].schema).toMatchObject({
    required: expect.arrayContaining(['viewTitle', 'revision']),
    properties: { viewTitle: { type: 'string', maxLength: 120 } },
  });
});
