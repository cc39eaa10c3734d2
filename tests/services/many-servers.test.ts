import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { accountsApi } from '../../app/contract/accounts';
import { dataSetsApi } from '../../app/contract/data-sets';
import { viewsApi } from '../../app/contract/views';
import { runTessera } from '../api/support/cli';
import { freshDatabaseUrl } from '../api/support/database';
import { addHoldings } from '../api/support/holdings';
import { organisationWith, totalOf, uploadRows } from '../api/support/query';
import { clientFor, startServer } from '../api/support/server';
import { bucketUrlFor } from '../api/support/stored-files';
import { refusal } from '../api/support/users';
import { startApp } from '../browser/support/app';
import { relayTo } from './support/relay';

const TOTAL = { measures: ['esg.data'] };

async function shared() {
  const dataDir = await mkdtemp(path.join(tmpdir(), 'tessera-'));
  onTestFinished(() => rm(dataDir, { recursive: true, force: true }));
  return {
    dataDir,
    env: { TESSERA_DATABASE_URL: await freshDatabaseUrl(), TESSERA_S3_URL: bucketUrlFor(dataDir) },
  };
}

async function started(env) {
  const server = await startServer({ env });
  onTestFinished(() => server.stop());
  return server;
}

test('two servers agree on records, and share one limit on attempts', async () => {
  const { env } = await shared();
  const [one, two] = await Promise.all([started(env), started(env)]);
  const first = await organisationWith(one, [{ Data: 1.5 }]);
  const second = clientFor(two.origin, first.token);
  const totals = () => Promise.all([first, second].map((client) => totalOf(client, TOTAL)));
  expect(await totals()).toEqual([1.5, 1.5]);
  await uploadRows(second, [{ Date: '2024-02-15', Data: 2 }]);
  expect(await totals()).toEqual([3.5, 3.5]);
  await second(dataSetsApi.withdrawDataSet, { params: { id: first.dataSetId }, body: {} });
  expect(await totals()).toEqual([2, 2]);

  const body = { username: 'nobody@example.com', password: 'a guess' };
  const limited = [];
  for (let attempt = 0; attempt < 16; attempt++) {
    const { status } = await [one, two][attempt % 2].visitor.fetch(accountsApi.login, { body });
    limited.push(status === 429);
  }
  expect(limited.indexOf(true)).toBe(15);
});

test('an embedded installation moves, with everything in it', async () => {
  const { dataDir, env } = await shared();
  const embedded = await startServer({
    dataDir,
    env: { TESSERA_DATABASE_URL: '', TESSERA_S3_URL: '' },
  });
  const { admin } = await embedded.addOrganisation();
  const read = await addHoldings(admin);
  const before = await read(admin);
  const move = () => runTessera(['move', '--data', dataDir], '', env);
  expect((await move()).err).toContain('Another Tessera is using');
  await embedded.stop();
  expect(await move()).toMatchObject({ code: 0, err: '' });
  expect((await move()).err).toContain('is in use');

  const moved = clientFor((await started(env)).origin, admin.token);
  expect(await read(moved)).toEqual(before);
  const { perspective } = await moved(viewsApi.create, { body: { viewTitle: 'After' } });
  expect(perspective.viewId).toBeGreaterThan(before.view.viewId);
});

test.each([
  ['TESSERA_DATABASE_URL', 'database', /^503 The database cannot be reached/],
  ['TESSERA_S3_URL', 'files', /^503 The file store cannot be reached/],
])(
  'while %s is cut off, uploads are refused, and afterwards all is as it was',
  async (name, part, refused) => {
    const { env } = await shared();
    const relay = await relayTo(env[name]);
    const app = await startApp({ env: { ...env, [name]: relay.url, TESSERA_LOG_LEVEL: 'silent' } });
    onTestFinished(() => app.stop());
    const admin = await app.client();
    const readiness = async () => (await fetch(`${app.origin}/readyz`)).json();
    const upload = () => uploadRows(admin, [{ Date: '2024-02-15', Data: 2 }]);
    await uploadRows(admin, [{ Data: 1.5 }]);

    relay.cut();
    expect(await readiness()).toMatchObject({ status: 'unavailable', [part]: false });
    expect(await refusal(upload())).toMatch(refused);
    relay.mend();
    await vi.waitFor(async () => expect((await readiness()).status).toBe('ready'), {
      timeout: 30_000,
    });
    expect(await totalOf(admin, TOTAL)).toBe(1.5);
    await upload();
    expect(await totalOf(admin, TOTAL)).toBe(3.5);
  },
);
