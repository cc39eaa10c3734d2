import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { accountsApi } from '../../app/contract/accounts';
import { notificationsApi } from '../../app/contract/notifications';
import { supplierRegistrationApi as own } from '../../app/contract/supplier-registration';
import { suppliersApi as api } from '../../app/contract/suppliers';
import { usersApi } from '../../app/contract/users';
import { FULL } from '../support/full';
import { freshDatabaseUrl } from './support/database';
import { lastMailTo } from './support/mail';
import { clientFor, PASSWORD, startServer } from './support/server';
import { joinAsSupplier, registerBy, tokenIn } from './support/suppliers';

let server;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

const invite = (admin, ...suppliers) => admin(api.invite, { body: { suppliers } });
const tokenFor = async (email) => tokenIn(await lastMailTo(server, email));
const keyOf = ({ registrationLink }) => new URL(registrationLink).searchParams.get('link');
const names = ({ data }) => data.map(({ name }) => name);

test('counts who was invited, attached and attached already, and passes over the staff', async () => {
  const [first, second] = [await server.addOrganisation(), await server.addOrganisation()];
  await joinAsSupplier(server, first.admin, 'Kiln', { sector: 'Ceramics' });
  await joinAsSupplier(server, second.admin, 'Loom');
  const batch = await invite(
    second.admin,
    { name: 'Our kiln', email: ' KILN@example.com ' },
    { name: 'Loom', email: 'loom@example.com' },
    { name: 'Ourselves', email: second.admin.email },
    { name: 'Forge', email: 'forge@example.com' },
  );
  expect(batch).toMatchObject({
    state: 'done',
    NumberOfInvitationSent: 1,
    NumberOfExistingCustomerAttached: 1,
    NumberOfAlreadyAttachedCustomers: 1,
    problems: [{ row: 3, reason: expect.stringContaining('own users') }],
  });
  const attached = await second.admin(api.list, { query: {} });
  expect(attached.data[1]).toMatchObject({
    name: 'Our kiln',
    sector: 'Ceramics',
    isAttached: true,
  });
  expect(names(await first.admin(api.list, { query: {} }))).toEqual(['Kiln']);
  expect(names(await second.admin(api.invited, { query: {} }))).toEqual(['Forge']);

  const body = { username: 'kiln@example.com', password: PASSWORD };
  const { user } = (await server.visitor(accountsApi.login, { body })).data;
  expect(user.roles).toEqual(['supplier-portal-access']);
  expect(user.organisations).toHaveLength(2);
});

test.each([
  [
    { email: '' },
    'Email address is required. One or more rows are invalid.',
    'Email address is required.',
  ],
  [
    { email: 'mill@nowhere' },
    'One or more email addresses you have provided are invalid.',
    'The email address is not valid.',
  ],
  [{ name: ' ' }, 'One or more rows are invalid.', 'Name is required.'],
  [
    { name: 'n'.repeat(121) },
    'One or more rows are invalid.',
    'Name must be at most 120 characters.',
  ],
  [{ email: 'FINE@example.com' }, 'One or more rows are invalid.', 'The same address is in row 1.'],
  [
    { website: 'javascript:alert(1)' },
    'One or more rows are invalid.',
    expect.stringContaining('web address'),
  ],
])('a row with %j refuses the list, naming the row', async (fault, errorDesc, reason) => {
  const { admin } = await server.addOrganisation();
  const rows = [
    { name: 'f'.repeat(120), email: 'fine@example.com' },
    { name: 'Mill', email: 'mill@example.com', ...fault },
  ];
  await expect(invite(admin, ...rows)).rejects.toMatchObject({
    status: 400,
    body: { errorDesc, problems: [{ row: 2, reason }] },
  });
  expect((await admin(api.invited, { query: {} })).total).toBe(0);
});

test('reads the template as a spreadsheet saves it, with errors by row', async () => {
  const { admin } = await server.addOrganisation();
  expect(await (await admin.fetch(api.template)).text()).toBe(
    'Name,Email,Sector,Region,ISIN,Website\r\n',
  );
  const text =
    'Supplier name;E-mail;Notes;ISIN\r\n"Müller; Söhne";a@example.com;x;de0005140008\r\n\r\nNo mail;;;\r\nMÜLLER SÖHNE;b@example.com;;\r\n';
  const checked = await admin(api.check, {}, { file: new Blob([Buffer.from(text, 'latin1')]) });
  expect(checked).toMatchObject({
    suppliers: [{ row: 2, name: 'Müller; Söhne', email: 'a@example.com', isin: 'DE0005140008' }],
    problems: [
      { row: 4, column: 'Email', reason: 'Email address is required.' },
      { row: 5, column: 'Name', reason: 'The same name is in row 2.' },
    ],
    ignored: ['Notes'],
  });
});

test('takes an address out of what a mail program copied, but never picks one of two', async () => {
  const { admin } = await server.addOrganisation();
  const text =
    'Name,Email\nA,Ann Lee <Ann@a.example>\nB,mailto:b@b.example\nC,c@c.example <d@c.example>\n';
  const { suppliers, problems } = await admin(api.check, {}, { file: new Blob([text]) });
  expect(suppliers.map(({ email }) => email)).toEqual(['ann@a.example', 'b@b.example']);
  expect(problems).toMatchObject([{ row: 4, column: 'Email' }]);
});

test('only suppliers who chose it are found, and only they can be attached by id', async () => {
  const [first, second] = [await server.addOrganisation(), await server.addOrganisation()];
  const open = await joinAsSupplier(server, first.admin, 'Open quarry', { isFindable: true });
  const shy = await joinAsSupplier(server, first.admin, 'Shy quarry');
  const find = () => second.admin(api.find, { query: { name: 'QUARRY', isActive: true } });
  const attach = ({ supplierId }) => second.admin(api.attach, { body: { supplierId } });
  expect((await find()).data).toMatchObject([{ name: 'Open quarry', isAttached: false }]);
  await expect(attach(shy)).rejects.toMatchObject({ status: 404 });
  expect(await attach(open)).toMatchObject({
    NumberOfInvitationSent: 0,
    NumberOfExistingCustomerAttached: 1,
  });
  expect((await find()).data[0].isAttached).toBe(true);

  const profile = await open(own.standing);
  const change = { ...profile, name: 'Shy quarry', region: 'Wales', isFindable: false };
  await open(own.updateProfile, { body: change });
  await expect(open(own.updateProfile, { body: change })).rejects.toMatchObject({ status: 409 });
  expect((await find()).total).toBe(0);
  const seen = await second.admin(api.get, { params: { id: open.supplierId } });
  expect(seen).toMatchObject({ name: 'Open quarry', ownName: 'Shy quarry', region: 'Wales' });
});

test('the registration link leads by mail to the approvals, until it is renewed', async () => {
  const { admin } = await server.addOrganisation({ name: 'Buyer' });
  const link = keyOf(await admin(api.link));
  expect(keyOf(await admin(api.link))).toBe(link);
  expect(await server.visitor(own.describeLink, { body: { link } })).toEqual({
    organisation: 'Buyer',
  });
  const ask = (email) => server.visitor(own.requestToken, { body: { link, email } });
  await ask('self@example.com');
  await ask('slow@example.com');
  await invite(admin, { name: 'Asked', email: 'asked@example.com' });
  expect((await admin(api.approvals, { query: {} })).total).toBe(0);

  const token = await tokenFor('self@example.com');
  const supplier = await registerBy(server.origin, token, { name: '<b>Self</b>' });
  expect((await supplier(own.standing)).state).toBe('pending_approval');
  expect((await admin(notificationsApi.list, { query: {} })).items[0].title).toBe(
    '<b>Self</b> has registered as a supplier',
  );
  await expect(registerBy(server.origin, token, { name: 'Again' })).rejects.toMatchObject({
    status: 404,
  });
  await ask('self@example.com');
  expect((await lastMailTo(server, 'self@example.com')).subject).toContain('already registered');

  expect(keyOf(await admin(api.renewLink))).not.toBe(link);
  await expect(ask('late@example.com')).rejects.toMatchObject({ status: 404 });
  const offer = async (email) =>
    server.visitor(own.offer, { body: { token: await tokenFor(email) } });
  await expect(offer('slow@example.com')).rejects.toMatchObject({ status: 404 });
  expect(await offer('asked@example.com')).toMatchObject({ name: 'Asked', hasAccount: false });
});

test('an account that exists keeps its password, and a withdrawn invitation ends', async () => {
  const [first, second] = [await server.addOrganisation(), await server.addOrganisation()];
  await invite(
    second.admin,
    { name: 'Both', email: first.admin.email },
    { name: 'Gone', email: 'gone@example.com' },
  );
  const token = await tokenFor(first.admin.email);
  await expect(
    registerBy(server.origin, token, { name: 'Both', password: 'a new one' }),
  ).rejects.toMatchObject({ body: { code: 'auth/wrong-password' } });
  const supplier = await registerBy(server.origin, token, { name: 'Both' });
  expect((await supplier(accountsApi.userInfo)).data.user.roles).toEqual([
    'supplier-portal-access',
  ]);

  const gone = await tokenFor('gone@example.com');
  const [{ id }] = (await second.admin(api.invited, { query: {} })).data;
  expect(await second.admin(api.detach, { params: { id } })).toEqual({ supplierId: id });
  await expect(registerBy(server.origin, gone, { name: 'Gone' })).rejects.toMatchObject({
    status: 404,
  });
});

test('bulk approval is all or nothing, and no two suppliers share a name', async () => {
  const { admin } = await server.addOrganisation();
  const acme = await joinAsSupplier(server, admin, 'Acme Ltd');
  const link = keyOf(await admin(api.link));
  for (const [name, email] of [
    ['Bolt', 'bolt@example.com'],
    ['ACME LTD.', 'pretender@example.com'],
  ]) {
    await server.visitor(own.requestToken, { body: { link, email } });
    await registerBy(server.origin, await tokenFor(email), { name });
  }
  const supplierIds = (await admin(api.approvals, { query: {} })).data.map(({ id }) => id);
  const decide = (action) => admin(api.decide, { body: { supplierIds, action } });
  await expect(decide('reject')).rejects.toThrow('Give the reason for rejecting.');
  await expect(decide('approve')).rejects.toThrow('Another of your suppliers is called ACME LTD.');
  expect(names(await admin(api.list, { query: {} }))).toEqual(['Acme Ltd']);

  async function change(id, body) {
    const params = { id };
    return admin(api.update, { params, body: { ...(await admin(api.get, { params })), ...body } });
  }
  await change(supplierIds[1], { name: 'Acme Two' });
  await decide('approve');
  expect(names(await admin(api.list, { query: {} }))).toEqual(['Acme Ltd', 'Acme Two', 'Bolt']);
  await expect(change(acme.supplierId, { otherNames: ['bolt'] })).rejects.toMatchObject({
    status: 409,
  });
  const renamed = await change(acme.supplierId, { name: 'Apex', otherNames: ['A-1'] });
  expect(renamed.otherNames).toEqual(['Acme Ltd', 'A-1']);
  await expect(change(acme.supplierId, { revision: 1 })).rejects.toMatchObject({ status: 409 });
});

test('a supplier’s account is its own, and erasing it keeps the company', async () => {
  const { admin } = await server.addOrganisation();
  const supplier = await joinAsSupplier(server, admin, 'Erasable');
  expect((await admin(usersApi.list, { query: {} })).total).toBe(1);
  const [{ id }] = (await admin(usersApi.list, { query: { search: supplier.email } })).items;
  expect((await admin(usersApi.get, { params: { id } })).accountLock).toBe('shared');
  await admin(usersApi.erase, { params: { id } });
  const left = await admin(api.get, { params: { id: supplier.supplierId } });
  expect(left).toMatchObject({ name: 'Erasable', email: '', state: 'detached', isActive: false });
  const profiles = await server.services.db.selectFrom('suppliers').select('email').execute();
  expect(profiles).not.toContainEqual({ email: supplier.email });
});

const many = (count) =>
  Array.from({ length: count }, (_, at) => `Supplier ${at},s${at}@example.com\n`).join('');

test('a long list can be stopped, and says how far it came', async () => {
  const { admin } = await server.addOrganisation();
  const suppliers = Array.from({ length: 1000 }, (_, at) => ({
    name: `S${at}`,
    email: `s${at}@stopped.invalid`,
  }));
  const { id } = await invite(admin, ...suppliers);
  const stopped = await admin(api.stop, { params: { id } });
  expect(stopped.state).toBe('stopped');
  expect((await admin(api.running)).data).toEqual([]);
  expect((await admin(api.invited, { query: {} })).total).toBe(stopped.done);
});

test('2,000 invitations from one CSV queue one mail each, though the server restarts', async () => {
  const dataDir = await mkdtemp(path.join(tmpdir(), 'tessera-'));
  const settings = { dataDir, env: { TESSERA_DATABASE_URL: await freshDatabaseUrl() } };
  let running = await startServer(settings);
  onTestFinished(async () => {
    await running.stop();
    await rm(dataDir, { recursive: true, force: true });
  });
  let { admin } = await running.addOrganisation();
  const count = FULL ? 2000 : 400;
  const { suppliers } = await admin(
    api.check,
    {},
    { file: new Blob([`Name,Email\n${many(count)}`]) },
  );
  const params = { id: (await invite(admin, ...suppliers)).id };

  const { db } = running.services;
  const { done } = await db.selectFrom('supplier_batches').select('done').executeTakeFirst();
  await running.stop();
  expect(done).toBeLessThan(count);
  running = await startServer(settings);
  admin = clientFor(running.origin, admin.token);
  await vi.waitFor(async () => expect((await admin(api.batch, { params })).state).toBe('done'), {
    timeout: 110_000,
    interval: 200,
  });

  expect(await admin(api.batch, { params })).toMatchObject({
    done: count,
    NumberOfInvitationSent: count,
  });
  const queued = await running.services.db.selectFrom('outbox').select('recipient').execute();
  expect(queued.map(({ recipient }) => recipient).sort()).toEqual(
    suppliers.map(({ email }) => email).sort(),
  );
});
