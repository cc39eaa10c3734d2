import { afterAll, beforeAll, expect, test } from 'vitest';
import { accountsApi } from '../../app/contract/accounts';
import { auditApi } from '../../app/contract/audit';
import { imagesApi } from '../../app/contract/images';
import { marketplaceApi as api } from '../../app/contract/marketplace';
import { PIXEL } from './support/image';
import { startServer } from './support/server';

const LAMPS = {
  name: 'Lamps',
  provider: 'Bright',
  category: 'efficiency',
  cost: 3000,
  yearlySaving: 2000,
  yearlyCut: 0.1,
};
const PUMPS = {
  name: 'Pumps',
  provider: 'Warm 100%',
  category: 'heating',
  cost: 9000,
  yearlySaving: 1000,
  yearlyCut: 0.2,
};
const ADVICE = {
  name: 'Advice',
  provider: 'Wise',
  category: 'suppliers',
  description: 'Workshops',
  cost: 500,
};

let server;
let shared;
beforeAll(async () => {
  server = await startServer();
  shared = await stocked();
});
afterAll(() => server.stop());

async function stocked() {
  const org = await server.addOrganisation();
  const add = async (body) => (await org.admin(api.create, { body })).id;
  const ids = { lamps: await add(LAMPS), pumps: await add(PUMPS), advice: await add(ADVICE) };
  const list = (query = {}) => org.admin(api.list, { query });
  const enrol = (initiativeId) => org.admin(api.enrol, { body: { initiativeId } });
  return { ...org, ...ids, add, list, enrol };
}

test.each([
  [{ filterQuery: 'WORKSHOP' }, ['Advice']],
  [{ filterQuery: '%' }, ['Pumps']],
  [{ category: 'heating' }, ['Pumps']],
  [{ enrolled: true }, []],
  [{ sort: 'payback' }, ['Lamps', 'Pumps', 'Advice']],
  [{ sort: 'yearlyCut', direction: 'desc', pageSize: 2 }, ['Pumps', 'Lamps']],
])('%j finds %j', async (query, names) => {
  expect((await shared.list(query)).data.map(({ name }) => name)).toEqual(names);
});

test.each([
  [{ provider: '' }, 'Provider is required.'],
  [{ name: 'x'.repeat(101) }, 'Name must be at most 100 characters.'],
  [{ category: 'magic' }, 'Category must be one of'],
  [{ cost: -1 }, 'Cost must be from 0'],
  [{ yearlySaving: 'lots' }, 'Saving a year must be a number.'],
  [{ imageId: 987 }, 'That image was not found.'],
])('bad input %# is refused with its cause', async (fields, message) => {
  await expect(shared.add({ ...LAMPS, ...fields })).rejects.toThrow(message);
});

test('payback follows the figures, and an edit needs the latest revision', async () => {
  const { admin, lamps } = await stocked();
  const params = { id: lamps };
  const payback = async () => (await admin(api.get, { params })).paybackYears;
  expect(await payback()).toBe(1.5);
  const edit = { params, body: { ...LAMPS, yearlySaving: 0, revision: 1 } };
  await admin(api.update, edit);
  expect(await payback()).toBeNull();
  await expect(admin(api.update, edit)).rejects.toMatchObject({ status: 409 });
});

test('an enrolment is tracked, keeps its notes through a withdrawal, and is audited', async () => {
  const { admin, lamps, enrol } = await stocked();
  const params = { id: lamps };
  const enrolment = async () => (await admin(api.get, { params })).enrolment;
  const progress = { params, body: { status: 'in_progress', notes: 'Hall done', revision: 1 } };
  await expect(admin(api.track, progress)).rejects.toThrow('is not enrolled');
  await enrol(lamps);
  await expect(enrol(lamps)).rejects.toThrow('already enrolled');
  await admin(api.track, progress);
  await expect(admin(api.track, progress)).rejects.toMatchObject({ status: 409 });
  expect(await enrolment()).toMatchObject({ status: 'in_progress', notes: 'Hall done' });
  await expect(admin(api.remove, { params })).rejects.toThrow('Withdraw before deleting');

  await admin(api.withdraw, { params });
  expect(await enrolment()).toBeNull();
  await enrol(lamps);
  expect(await enrolment()).toMatchObject({ status: 'planned', notes: 'Hall done' });
  await admin(api.withdraw, { params });
  await admin(api.remove, { params });
  const { items } = await admin(auditApi.list, { query: { kind: 'initiative', pageSize: 5 } });
  expect(items.map(({ sentence }) => sentence)).toEqual([
    'Deleted initiative Lamps',
    'Withdrew from initiative Lamps',
    'Enrolled in initiative Lamps',
    'Withdrew from initiative Lamps',
    'Noted the progress of initiative Lamps',
  ]);
});

test('totals cover what is enrolled, and add neither unknowns nor currencies', async () => {
  const { admin, lamps, pumps, advice, add, enrol, list } = await stocked();
  await enrol(lamps);
  await enrol(pumps);
  const pounds = { currency: 'GBP', cost: 12_000, yearlySaving: 3000, paybackYears: 4 };
  expect((await list({ filterQuery: 'nothing' })).totals).toEqual({
    enrolled: 2,
    completed: 0,
    incomplete: 0,
    yearlyCut: 0.3,
    money: [pounds],
  });

  await enrol(advice);
  const settings = { ...accountsApi.updateOrganisation.example.body, currency: 'EUR' };
  await admin(accountsApi.updateOrganisation, { body: settings });
  await enrol(await add(LAMPS));
  expect((await list()).totals).toMatchObject({
    incomplete: 1,
    money: [
      { ...pounds, cost: 12_500, paybackYears: null },
      { currency: 'EUR', cost: 3000, yearlySaving: 2000, paybackYears: 1.5 },
    ],
  });
});

test("a reader of only the marketplace sees its images, which are the organisation's own", async () => {
  const { admin, add, addUser } = await stocked();
  const { id: imageId } = await admin(imagesApi.upload, {}, { file: new Blob([PIXEL]) });
  const params = { id: await add({ ...LAMPS, imageId }) };
  const reader = await addUser({ roles: ['admin-portal-access', 'corporate_marketplace_read'] });
  const response = await reader.fetch(api.image, { params });
  expect(Buffer.from(await response.arrayBuffer())).toEqual(Buffer.from(PIXEL));
  await expect(shared.add({ ...LAMPS, imageId })).rejects.toThrow('That image was not found.');
});
