import { sql } from 'kysely';
import Papa from 'papaparse';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { accountsApi } from '../../app/contract/accounts';
import { auditApi } from '../../app/contract/audit';
import { catalogueApi } from '../../app/contract/catalogue';
import { dataSetsApi } from '../../app/contract/data-sets';
import { rawUploadsApi } from '../../app/contract/raw-uploads';
import { securityApi } from '../../app/contract/security';
import { userGroupsApi } from '../../app/contract/user-groups';
import { viewsApi } from '../../app/contract/views';
import { audit } from '../../app/server/platform/audit';
import { inBatches } from '../../app/server/platform/database';
import { migrationsFor } from '../../app/server/platform/database/migrations';
import { PASSWORD, startServer } from './support/server';
import { appCode } from './support/sign-in';
import { startUpload, templateCsv, uploadCsv } from './support/upload';
import { change, refusal, signIn, the } from './support/users';

let server;
beforeAll(async () => void (server = await startServer()));
afterAll(() => server.stop());

const entries = async (client, query = {}) =>
  (await client(auditApi.list, { query: { pageSize: 100, ...query } })).items;
const sentences = async (client, query) =>
  (await entries(client, query)).map(({ sentence }) => sentence);
async function exported(client, query = {}) {
  const text = await (await client.fetch(auditApi.export, { query })).text();
  return Papa.parse(text, { header: true, skipEmptyLines: true }).data;
}
const energy = (...places) =>
  templateCsv(
    places.map((Location) => ({
      Date: '2025-01-01',
      Indicator: 'Gas',
      Location,
      Data_Unit: 'kWh',
      Data: 5,
    })),
  );
async function addEntries({ db, organisationId }, times) {
  const row = { action: 'update', subject: 'report', subject_id: 1, detail: '{}' };
  for (const batch of inBatches(times)) {
    const rows = batch.map((at) => ({ ...row, at, organisation_id: organisationId }));
    await db.insertInto('audit_log').values(rows).execute();
  }
}

test('entries name things as they were called, also once they are deleted', async () => {
  const { admin } = await server.addOrganisation();
  const { perspective } = await admin(viewsApi.create, { body: { viewTitle: 'Draft' } });
  const params = { id: perspective.viewId };
  await admin(viewsApi.update, { params, body: { ...perspective, viewTitle: 'Board $& {name}' } });
  await admin.fetch({ method: 'DELETE', path: viewsApi.update.path }, { params });
  const { id } = await admin(rawUploadsApi.startRawUpload, rawUploadsApi.startRawUpload.example);
  await admin(rawUploadsApi.cancelRawUpload, { params: { id } });
  expect((await sentences(admin)).slice(0, 7)).toEqual([
    'Cancelled scan upload bill.pdf',
    'Chose files for scan upload bill.pdf',
    'Started a scan upload',
    'Deleted dashboard Board $& {name}',
    'Saved dashboard Board $& {name}',
    'Created dashboard Draft',
    'Signed in',
  ]);
});

test('each word of a search is found in the person, the action or the name', async () => {
  const { admin, addUser } = await server.addOrganisation();
  const other = await addUser({ roles: ['admin-portal-access', 'insights_reports_create'] });
  await uploadCsv(admin, energy('Leeds'), { fileName: 'energy.csv' });
  await other(viewsApi.create, { body: { viewTitle: 'Energy 100%' } });
  expect(await entries(admin, { search: 'CONFIRMED energy' })).toMatchObject([
    {
      sentence: 'Confirmed data set energy.csv',
      email: admin.email,
      details: expect.arrayContaining([
        { label: 'Status before', value: 'Pending confirmation' },
        { label: 'Records', value: '1' },
      ]),
    },
  ]);
  for (const query of [{ search: `${other.email} energy` }, { search: '%' }, { kind: 'view' }]) {
    expect(await sentences(admin, query)).toEqual(['Created dashboard Energy 100%']);
  }
  expect(await sentences(admin, { search: other.email, kind: 'user' })).toEqual([
    'Signed in',
    `Added user Test User ${/\d+/.exec(other.email)}`,
  ]);
});

test('details name what ids stand for, and give only what changed', async () => {
  const { admin } = await server.addOrganisation();
  const old = await uploadCsv(admin, energy('Leeds'), { fileName: 'old.csv' });
  const { id } = await startUpload(admin, energy('York'), 'new.csv');
  const replaces = Object.values(dataSetsApi).find(({ path }) => path.includes('/replaces/'));
  await admin(replaces, { params: { id }, body: { replaces: old.id } });
  const [gas] = (await admin(catalogueApi.listIndicators, { query: {} })).items;
  const body = { ...gas, name: 'Natural gas' };
  await admin(catalogueApi.updateIndicator, { params: { id: gas.id }, body });
  expect((await entries(admin)).slice(0, 2)).toMatchObject([
    {
      sentence: 'Updated indicator Natural gas',
      details: [{ label: 'Name', value: 'Gas → Natural gas' }],
    },
    {
      sentence: 'Chose what data set new.csv replaces',
      details: [{ label: 'Replaces', value: 'old.csv' }],
    },
  ]);
});

test('permissions read as the form has them, with those given and those taken away', async () => {
  const { admin, addUser } = await server.addOrganisation();
  const user = await addUser({ roles: ['admin-portal-access', 'manage_events'] });
  await change(admin, user, { roles: ['admin-portal-access', 'insights_pulse'] });
  const body = { name: 'Auditors', roles: ['manage_events'] };
  const group = await admin(userGroupsApi.create, { body });
  await admin(userGroupsApi.update, { ...the(group), body: { ...body, roles: [], revision: 1 } });
  expect((await entries(admin)).slice(0, 3).map(({ details }) => details)).toEqual([
    [{ label: 'Permissions taken away', value: 'Manage events' }],
    [{ label: 'Permissions', value: 'Manage events' }],
    [
      { label: 'Permissions given', value: 'Pulse' },
      { label: 'Permissions taken away', value: 'Manage events' },
    ],
  ]);
});

test('failed sign-ins are recorded with their cause, ten an hour for an account', async () => {
  const { admin, addUser } = await server.addOrganisation();
  const user = await addUser({ roles: [] });
  const failures = () => entries(admin, { search: 'failed' });
  const { secret } = await user(securityApi.beginSecondFactor, { body: { password: PASSWORD } });
  await user(securityApi.confirmSecondFactor, { body: { code: appCode(secret) } });
  await refusal(signIn(server, user.email, PASSWORD));
  await refusal(signIn(server, 'nobody@example.com', PASSWORD));
  expect(await failures()).toEqual([]);

  await refusal(signIn(server, user.email, 'not this'));
  const body = { username: user.email, password: PASSWORD, code: 'not a code' };
  await refusal(server.visitor(accountsApi.login, { body }));
  await change(admin, user, { status: 'inactive' });
  await refusal(signIn(server, user.email, PASSWORD));
  expect(await failures()).toMatchObject(
    ['Deactivated', 'Wrong authenticator code', 'Wrong password'].map((value) => ({
      person: 'Tessera',
      sentence: `Refused a sign-in as Test User ${/\d+/.exec(user.email)}`,
      details: [{ label: 'Cause', value }],
    })),
  );
  for (let more = 0; more < 8; more++) await refusal(signIn(server, user.email, 'not this'));
  expect(await failures()).toHaveLength(10);
});

test('an export of the log is recorded, without the words of its search', async () => {
  const { admin } = await server.addOrganisation();
  await exported(admin, { search: 'Okafor', from: '2024-03-10' });
  expect((await entries(admin))[0]).toMatchObject({
    sentence: 'Exported the audit log',
    email: admin.email,
    details: [
      { label: 'From', value: '2024-03-10' },
      { label: 'Filtered', value: 'Yes' },
    ],
  });
});

test('a kind with no words of its own still reads as a sentence', async () => {
  const { admin, scope } = await server.addOrganisation();
  const subject = 'boardPaper';
  await audit(scope, { action: 'approve', subject, subjectId: 7, name: 'Q1' });
  await audit(scope, { action: 'verify_totals', subject, subjectId: 7 });
  await audit(scope, { action: 'delete', subject, subjectId: 8, detail: { wasSent: false } });
  expect(await entries(admin, { kind: subject })).toMatchObject([
    { sentence: 'Deleted board paper no. 8', details: [{ label: 'Was sent', value: 'No' }] },
    { sentence: 'Verified totals of board paper Q1' },
    { sentence: 'Approved board paper Q1', person: 'Tessera', kindLabel: 'Board paper' },
  ]);
});

test("days are the organisation's, on one when the clocks change too", async () => {
  const { admin, scope } = await server.addOrganisation({ timeZone: 'America/New_York' });
  // 10 March 2024 ran from 05:00 UTC for 23 hours.
  const times = ['10T04:59:59.999', '10T05:00:00.000', '11T03:59:59.999', '11T04:00:00.000'];
  await addEntries(
    scope,
    times.map((time) => `2024-03-${time}Z`),
  );
  const rows = await exported(admin, { from: '2024-03-10', to: '2024-03-10' });
  expect(rows.map((row) => row['Time (America/New_York)'])).toEqual([
    '2024-03-10 23:59:59',
    '2024-03-10 00:00:00',
  ]);
  expect(
    await entries(admin, { kind: 'report', from: '1000-01-01', to: '9999-12-31' }),
  ).toHaveLength(4);
  await expect(entries(admin, { from: '2024-03-11', to: '2024-03-10' })).rejects.toThrow(
    'The first day is after the last day.',
  );
});

test('the export has every match once, across batches, and no formula', async () => {
  const { admin, scope } = await server.addOrganisation();
  await addEntries(scope, Array(2500).fill('2024-01-01T00:00:00.000Z'));
  const ids = (await exported(admin, { kind: 'report' })).map(({ Entry }) => Entry);
  expect([ids.length, new Set(ids).size]).toEqual([2500, 2500]);
  const renamed = scope.db.updateTable('accounts').set({ first_name: '=1+1', last_name: '' });
  await renamed.where('id', '=', admin.id).execute();
  expect(await exported(admin, { search: 'signed' })).toMatchObject([
    { Person: "'=1+1", 'What happened': 'Signed in' },
  ]);
});

test('a restricted reader learns nothing of other data, by list, search or export', async () => {
  const { admin, addUser } = await server.addOrganisation();
  await uploadCsv(admin, energy('Leeds', 'Secretville'), { fileName: 'secretville.csv' });
  await addUser({ restrictions: { location: ['Secretville'] } });
  const roles = ['admin-portal-access', 'manage_users'];
  const reader = await addUser({ roles, restrictions: { location: ['Leeds'] } });
  expect(JSON.stringify(await entries(admin, { kind: 'user' }))).toContain('Secretville');
  const seen = [await entries(reader), await exported(reader), await reader(auditApi.kinds)];
  expect(JSON.stringify(seen)).toContain('Signed in');
  expect(JSON.stringify(seen)).not.toMatch(/secretville|"dataSet"/i);
  for (const query of [{ search: 'secretville' }, { kind: 'dataSet' }]) {
    expect(await reader(auditApi.list, { query })).toEqual({ items: [], total: 0 });
  }
});

test('entries from before names were kept get theirs, and the log stays append-only', async () => {
  const own = await startServer();
  try {
    const { db, config } = own.services;
    const { admin } = await own.addOrganisation();
    await uploadCsv(admin, energy('Leeds'), { fileName: 'energy.csv' });
    const { perspective } = await admin(viewsApi.create, { body: { viewTitle: 'Gone' } });
    await db.deleteFrom('views').where('id', '=', perspective.viewId).execute();
    await sql`alter table audit_log drop column subject_name`.execute(db);
    for (const columns of ['at_id', 'subject_action', 'account_id']) {
      await db.schema.dropIndex(`audit_log_organisation_id_${columns}`).execute();
    }
    await migrationsFor(config.databaseUrl ? 'postgres' : 'sqlite')['019-audit'].up(db);
    expect((await sentences(admin)).slice(0, 2)).toEqual([
      'Created dashboard Gone',
      'Confirmed data set energy.csv',
    ]);
    const change = db.updateTable('audit_log').set({ action: 'x' });
    await expect(change.execute()).rejects.toThrow(/append-only/);
  } finally {
    await own.stop();
  }
});
