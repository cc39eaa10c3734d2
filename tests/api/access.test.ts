import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { contract } from '../../app/contract';
import { accountsApi } from '../../app/contract/accounts';
import { directoryApi } from '../../app/contract/directory';
import { factorsApi } from '../../app/contract/factor-api';
import { frameworksApi } from '../../app/contract/frameworks';
import { imagesApi } from '../../app/contract/images';
import { organisationApi } from '../../app/contract/organisation';
import { ADMIN_PERMISSIONS } from '../../app/contract/permissions';
import { securityApi } from '../../app/contract/security';
import { userImportApi } from '../../app/contract/user-import';
import { viewFilesApi } from '../../app/contract/view-files';
import secr from '../../app/server/features/frameworks/shipped/secr.json';
import { AREA_FILES } from './support/furnish';
import { PIXEL } from './support/image';
import { startServer } from './support/server';
import { addSupplier } from './support/suppliers';
import { csv, isForSuppliers, userFor, furnish, requestsFor } from './support/furnish/organisation';

// Generated from the contract: a new endpoint joins by itself, and one that takes a new kind of id
// fails here until `furnish` makes one.

const SECRET = 'hush-hush';
const FIGURE = '731954';
const endpoints = Object.values(contract)
  .flatMap((area) => Object.values(area))
  .map((endpoint) => [`${endpoint.method} ${endpoint.path}`, endpoint]);
const guarded = endpoints.filter(([, { access }]) => access !== 'public');

const USERS = 'Email,First name,Last name\nlisted@example.com,Listed,User\n';
const FILES = new Map([
  [directoryApi.setPhoto, PIXEL],
  [userImportApi.check, USERS],
  [userImportApi.confirm, USERS],
  [factorsApi.importSets, 'Name,Unit,kg CO2e\nSteel,t,1800\n'],
  [frameworksApi.import, JSON.stringify({ ...secr, version: 'own' })],
  [imagesApi.upload, PIXEL],
  [organisationApi.setLogo, PIXEL],
  [viewFilesApi.import, JSON.stringify({ viewTitle: 'Imported', viewCharts: [] })],
  ...AREA_FILES,
]);

async function callAll(client, endpoint, ids) {
  const answers = [];
  for (const request of requestsFor(endpoint, ids).requests) {
    const response = await client.fetch(
      endpoint,
      request,
      endpoint.upload && new Blob([FILES.get(endpoint) ?? csv('Gas', 1)]),
    );
    answers.push({ status: response.status, text: await response.text() });
  }
  return answers;
}

/** No example can hold the right password or code. */
const NEEDS_SECRET = [securityApi.beginSecondFactor, securityApi.confirmSecondFactor];

const statuses = (answers) => [...new Set(answers.map(({ status }) => status))];

let server;
let victim;
let stranger;
let rival;
let before;

async function victimRows() {
  const { db } = server.services;
  const tables = await db.introspection.getTables();
  const owned = tables.filter(({ columns }) =>
    columns.some(({ name }) => name === 'organisation_id'),
  );
  const rows = {
    organisations: await db
      .selectFrom('organisations')
      .selectAll()
      .where('id', '=', victim.scope.organisationId)
      .execute(),
  };
  // Adding the users that this test calls with writes to these.
  const ofUsers = ['members', 'sessions', 'audit_log'];
  for (const { name } of owned.filter((table) => !ofUsers.includes(table.name))) {
    rows[name] = await db
      .selectFrom(name)
      .selectAll()
      .where('organisation_id', '=', victim.scope.organisationId)
      .orderBy('id')
      .execute();
  }
  return rows;
}

beforeAll(async () => {
  server = await startServer();
  victim = await furnish(server, SECRET, FIGURE);
  stranger = await furnish(server, 'Stranger', 5);
  rival = await addSupplier(victim, 'Rival');
  before = await victimRows();
});
afterAll(() => server.stop());

test('only signing in, registering, setting up, shared links and signed addresses are public', () => {
  expect(
    endpoints
      .filter(([, { access }]) => access === 'public')
      .map(([name]) => name)
      .sort(),
  ).toEqual([
    'GET /api/auditor/:token',
    'GET /api/auditor/:token/attachments/:id',
    'GET /api/auditor/:token/document',
    'GET /api/auditor/:token/evidence',
    'GET /api/auditor/:token/rows',
    'GET /api/plans',
    'GET /api/setup',
    'GET /api/shared/:token',
    'GET /api/shared/:token/stamp',
    'GET /api/sso',
    'GET /api/sso/callback',
    'GET /api/sso/start',
    'GET /api/status',
    'GET /api/user/forgot-password',
    'GET /api/user/register',
    'POST /api/setup',
    'POST /api/shared/:token/query',
    'POST /api/supplier/register',
    'POST /api/supplier/register/link',
    'POST /api/supplier/register/mail',
    'POST /api/supplier/register/offer',
    'POST /api/survey/link',
    'POST /api/survey/link/answer',
    'POST /api/user/forgot-password',
    'POST /api/user/invitation',
    'POST /api/user/login',
    'POST /api/user/register',
    'POST /api/user/verify',
    'POST /api/user/verify-otp',
    'POST /api/user/verify/resend',
    'PUT /api/data-sets/raw/file',
    'PUT /api/media',
    'PUT /api/user/reset-password',
  ]);
});

describe.each(guarded)('%s', (_name, endpoint) => {
  test('refuses a visitor', async () => {
    expect(statuses(await callAll(server.visitor, endpoint, victim.ids))).toEqual([
      endpoint.cubeErrors ? 403 : 401,
    ]);
  });

  // Without an id, a write can only be to the caller's own things.
  const takesId = endpoint.path.includes(':');
  if (isForSuppliers(endpoint) && (takesId || endpoint.method === 'GET')) {
    test('gives another supplier of the same organisation nothing', async () => {
      const answers = await callAll(rival, endpoint, victim.ids);
      // Every supplier opens the same views, each with its own figures.
      const isForAll = endpoint.path.startsWith('/api/supplier-portal/views');
      expect(statuses(answers)).toEqual([takesId && !isForAll ? 404 : 200]);
      for (const { text } of answers) {
        expect(text).not.toMatch(new RegExp(`${victim.supplier.email}|${FIGURE}`));
      }
    });
  }

  if (endpoint.access !== 'signedIn' && !isForSuppliers(endpoint)) {
    test('refuses a supplier', async () => {
      expect(statuses(await callAll(rival, endpoint, victim.ids))).toEqual([403]);
    });
  }

  if (endpoint.access !== 'signedIn' && endpoint.access !== 'employee') {
    test('refuses a user who holds every permission but its own', async () => {
      const roles = ADMIN_PERMISSIONS.filter((role) => ![endpoint.access].flat().includes(role));
      expect(
        statuses(await callAll(await userFor(endpoint, victim, roles), endpoint, victim.ids)),
      ).toEqual([403]);
    });
  }

  test("gives another organisation's admin nothing", async () => {
    const admin = await userFor(endpoint, stranger);
    const answers = await callAll(admin, endpoint, victim.ids);
    const own = NEEDS_SECRET.includes(endpoint) ? 400 : 200;
    expect(statuses(answers)).toEqual([requestsFor(endpoint, victim.ids).takesId ? 404 : own]);
    for (const { text } of answers) expect(text).not.toMatch(new RegExp(`${SECRET}|${FIGURE}`));
  });
});

test('none of those calls changed anything of the first organisation', async () => {
  expect(await victimRows()).toEqual(before);
});

test('the same requests do reach their handlers when the owner makes them', async () => {
  const deletesLast = guarded.toSorted(
    ([, a], [, b]) => Number(a.method === 'DELETE') - Number(b.method === 'DELETE'),
  );
  let seen = '';
  for (const [name, endpoint] of deletesLast) {
    const owner = await userFor(endpoint, victim);
    const answers = await callAll(owner, endpoint, victim.ids);
    expect(
      answers.filter(({ status }) => [200, 400, 409].includes(status)),
      name,
    ).not.toEqual([]);
    seen += answers.map(({ text }) => text).join();
  }
  expect(seen).toContain(SECRET);
  expect(seen).toContain(FIGURE);
  // The settings and the fiscal year were each saved once.
  expect((await victim.admin(accountsApi.userInfo)).data.user.organisation.revision).toBe(3);
});
