import { rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { accountsApi } from '../../app/contract/accounts';
import { notificationsApi } from '../../app/contract/notifications';
import { searchApi } from '../../app/contract/search';
import { shellApi } from '../../app/contract/shell';
import { viewsApi } from '../../app/contract/views';
import { notify } from '../../app/server/features/notifications';
import { organisationWith } from './support/query';
import { startServer } from './support/server';

let server;
beforeAll(async () => {
  server = await startServer({ env: { TESSERA_LOG_LEVEL: 'silent' } });
});
afterAll(() => server.stop());

async function putFile(name, text) {
  const file = path.join(server.dataDir, name);
  await writeFile(file, text);
  onTestFinished(() => rm(file, { force: true }));
  return file;
}

test('maintenance mode refuses every call but the status, until its file goes', async () => {
  const { admin } = await server.addOrganisation();
  const file = await putFile('maintenance', 'Back at noon.\n');
  await expect(admin(accountsApi.userInfo)).rejects.toMatchObject({
    status: 503,
    body: { errorDesc: 'Back at noon.', code: 'maintenance' },
  });
  expect((await fetch(`${server.origin}/cubejs-api/v1/meta`)).status).toBe(503);
  expect((await fetch(`${server.origin}/healthz`)).status).toBe(200);
  expect(await server.visitor(shellApi.status)).toEqual({
    maintenance: true,
    message: 'Back at noon.',
  });
  await rm(file);
  expect(await server.visitor(shellApi.status)).toEqual({ maintenance: false });
  expect((await admin.fetch(accountsApi.userInfo)).status).toBe(200);
});

test("plans are the operator's, and a fault in their file is named", async () => {
  expect(await server.visitor(shellApi.plans)).toEqual({ offer: null });
  const provider = { name: 'Acme', url: 'https://acme.example/buy' };
  const offer = { provider, plans: [{ name: 'Team', price: '£40 a month' }] };
  await putFile('plans.json', JSON.stringify(offer));
  expect(await server.visitor(shellApi.plans)).toEqual({ offer });
  for (const [text, fault] of [
    ['{', 'plans.json in the data folder is not valid'],
    [JSON.stringify({ provider, plans: [{ name: 'Team' }] }), 'plans[0].price'],
    [JSON.stringify({ ...offer, provider: { name: 'A', url: 'javascript:1' } }), 'provider.url'],
  ]) {
    await putFile('plans.json', text);
    await expect(server.visitor(shellApi.plans)).rejects.toThrow(fault);
  }
});

test('the tutorial is required of each user until they end it', async () => {
  const { admin, addUser } = await server.addOrganisation();
  const other = await addUser({ roles: [] });
  await admin(shellApi.endTutorial);
  const required = async (user) => (await user(accountsApi.userInfo)).data.user.tutorialRequired;
  expect([await required(admin), await required(other)]).toEqual([false, true]);
});

test("an inbox is paged, newest first, and nobody reads or marks another's", async () => {
  const { admin, addUser, scope } = await server.addOrganisation();
  const other = await addUser({ roles: [] });
  for (const title of ['One', 'Two', 'Three']) await notify(scope, [admin.id], { title });
  await notify(scope, [other.id], { title: 'Theirs' });
  const list = (query) => admin(notificationsApi.list, { query });
  const { items, total } = await list({ pageSize: 2 });
  expect([items.map(({ title }) => title), total]).toEqual([['Three', 'Two'], 3]);

  const mark = (user, id) => user(notificationsApi.markRead, { body: { id } });
  expect(await mark(other, items[0].id)).toEqual({ unread: 1 });
  expect(await mark(admin, items[1].id)).toEqual({ unread: 2 });
  expect((await list({})).items.map(({ isRead }) => isRead)).toEqual([false, true, false]);
  expect(await mark(admin)).toEqual({ unread: 0 });
  expect(await other(notificationsApi.unread)).toEqual({ unread: 1 });
});

test('search finds only the views and indicators that the user may open', async () => {
  const admin = await organisationWith(server, [
    { Indicator: 'Water used', Location: 'Leeds', Data: 1 },
    { Indicator: 'Water recycled', Location: 'York', Data: 2 },
    { Indicator: 'Gas', Location: 'Leeds', Data: 3 },
  ]);
  await admin(viewsApi.create, { body: { viewTitle: 'Water for all' } });
  await admin(viewsApi.create, {
    body: { viewTitle: 'Water board', userGroups: ['ESG_Managers'] },
  });
  async function found(user, text = 'WATER') {
    const { views, indicators } = await user(searchApi.search, { query: { text } });
    return [...views.map(({ title }) => title), ...indicators.map(({ name }) => name)].sort();
  }
  const holding = (role, restrictions) =>
    admin.addUser({ roles: ['admin-portal-access', role], restrictions });
  expect(await found(admin)).toEqual([
    'Water board',
    'Water for all',
    'Water recycled',
    'Water used',
  ]);
  expect(await found(admin, '%')).toEqual([]);
  expect(await found(await holding('insights_reports_read'))).toEqual(['Water for all']);
  expect(await found(await holding('manage_datasets_read', { location: ['Leeds'] }))).toEqual([
    'Water used',
  ]);
});
