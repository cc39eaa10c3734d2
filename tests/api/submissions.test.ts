import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { accountsApi } from '../../app/contract/accounts';
import { catalogueApi } from '../../app/contract/catalogue';
import { dataSetsApi } from '../../app/contract/data-sets';
import { notificationsApi } from '../../app/contract/notifications';
import { sheetsApi } from '../../app/contract/submission-sheets';
import { portalApi, submissionsApi } from '../../app/contract/submissions';
import { addMember } from '../../app/server/features/accounts';
import { addCollection } from './support/events';
import { mailOf } from './support/mail';
import { startServer } from './support/server';
import {
  answerOf,
  askSupplier,
  attach,
  judge,
  readSheet,
  sendSheet,
  submit,
} from './support/submissions';
import { addSupplier } from './support/suppliers';

let server;
let org;
let admin;
let acme;

beforeAll(async () => {
  server = await startServer({ now: '2026-02-10T12:00:00Z' });
  org = await server.addOrganisation({ name: 'Buyer' });
  admin = org.admin;
  acme = await addSupplier(org, 'Acme Ltd');
});
afterAll(() => server.stop());

const statusOf = async (client, endpoint, request) =>
  (await client.fetch(endpoint, request)).status;
const listed = async (query) => (await admin(submissionsApi.list, { query })).data;

describe('a request', () => {
  test('keeps a draft and its evidence from the organisation until they are submitted', async () => {
    const params = await askSupplier(admin, acme, { name: 'Private' });
    const draft = await answerOf(acme, params, { scope1: '4321.5' }, { share: '' });
    await acme(portalApi.saveDraft, draft);
    expect(await statusOf(acme, portalApi.saveDraft, draft)).toBe(409);
    const file = await attach(acme, params, 'audit.pdf', 'assured');
    const ofFile = { params: { id: file.id } };
    expect((await acme(portalApi.request, { params })).draft.figures).toEqual([
      { key: 'scope1', value: '4321.5' },
    ]);
    expect(JSON.stringify(await admin(submissionsApi.review, { params }))).not.toMatch(
      /4321|audit/,
    );
    expect(await statusOf(admin, submissionsApi.evidence, ofFile)).toBe(404);

    await submit(acme, params, { scope1: '4321.5', scope2: '0.1' }, { share: '12.5' });
    expect(await (await admin.fetch(submissionsApi.evidence, ofFile)).text()).toBe('assured');
    const [round] = (await admin(submissionsApi.review, { params })).rounds;
    expect(round.figures.map(({ attributed }) => attributed)).toEqual(['540.1875', '0.0125']);
    expect(round.attributed).toBe('540.2');
    expect(await listed({ search: 'private' })).toMatchObject([
      {
        supplierName: 'Acme Ltd',
        event: 'Private',
        submittedOn: '2026-02-10T12:00:00.000Z',
        isExpired: false,
      },
    ]);
    await expect(acme(portalApi.detach, ofFile)).rejects.toThrow('have been submitted');
  });

  test('names what is wrong with an answer', async () => {
    const params = await askSupplier(admin, acme, { name: 'Faulty' });
    const both = { scope1: 1, scope2: 2 };
    for (const [figures, more, message] of [
      [{ scope1: 1 }, {}, 'Scope 2 emissions is required.'],
      [{ ...both, scope1: '1e3' }, {}, 'Scope 1 emissions must be a number'],
      [{ ...both, scope3: -1 }, {}, 'Upstream Scope 3 emissions cannot be negative.'],
      [{ ...both, water: 1 }, {}, 'does not ask for "water"'],
      [both, { share: '100.1' }, 'from 0 to 100'],
      [both, { share: '' }, 'Share is required.'],
      [both, { basis: ' ' }, 'Basis is required.'],
    ]) {
      await expect(submit(acme, params, figures, more)).rejects.toThrow(message);
    }
    await expect(attach(acme, params, 'empty', '')).rejects.toThrow('empty');
    const large = new Uint8Array(20 * 2 ** 20 + 1);
    await expect(attach(acme, params, 'large', large)).rejects.toThrow('limit of 20 MiB');
    for (let at = 0; at < 10; at++) await attach(acme, params, `${at}.txt`, 'x');
    await expect(attach(acme, params, 'more', 'x')).rejects.toThrow('At most 10 files');
  });

  test('goes back with a comment and time to answer, and keeps each round', async () => {
    const params = await askSupplier(admin, acme, { name: 'Twice', deadline: '2026-02-10' });
    const file = await attach(acme, params, 'first.txt', 'first');
    await submit(acme, params, { scope1: 1000, scope2: 0 });
    const { revision } = await admin(submissionsApi.review, { params });
    await judge(admin, 'sendBack', params, 'Is that in kg?');
    expect(await acme(portalApi.request, { params })).toMatchObject({
      ...{ state: 'returned', deadline: '2026-02-17' },
      rounds: [{ outcome: 'returned', comment: 'Is that in kg?' }],
    });
    await acme(portalApi.detach, { params: { id: file.id } });
    await submit(acme, params, { scope1: 1, scope2: 0 });
    await expect(admin(submissionsApi.accept, { params, body: { revision } })).rejects.toThrow(
      'Someone else changed',
    );
    const { rounds } = await admin(submissionsApi.review, { params });
    expect(rounds.map(({ attributed, evidence }) => [attributed, evidence.length])).toEqual([
      ['1', 0],
      ['1000', 1],
    ]);
    expect(await statusOf(admin, submissionsApi.evidence, { params: { id: file.id } })).toBe(200);

    const mail = (await mailOf(server, org.scope)).filter(({ subject }) =>
      /figures for Twice/.test(subject),
    );
    expect(mail.filter(({ to }) => to.text === admin.email)).toHaveLength(2);
    expect(mail.find(({ subject }) => subject.startsWith('Buyer returned')).text).toMatch(
      /Is that in kg\?[^]*17 Feb 2026/,
    );
    const { items } = await acme(notificationsApi.list, { query: {} });
    expect(items[0].title).toBe('Buyer returned your figures for Twice');
  });

  test('is refused with the cause once it has expired', async () => {
    const params = await askSupplier(admin, acme, { name: 'Late' });
    await org.scope.db
      .updateTable('events')
      .set({ deadline: '2026-02-09' })
      .where('name', '=', 'Late')
      .execute();
    const cause = 'The deadline of 09 Feb 2026 has passed. Ask Buyer to extend it.';
    await expect(submit(acme, params, { scope1: 1, scope2: 1 })).rejects.toThrow(cause);
    await expect(attach(acme, params, 'late.txt', 'x')).rejects.toThrow(cause);
    expect(await listed({ state: 'expired' })).toMatchObject([{ event: 'Late', isExpired: true }]);
    const { items } = await acme(portalApi.listRequests, { query: { show: 'past' } });
    expect(items.find(({ id }) => id === params.id).isExpired).toBe(true);
  });

  test("of the supplier's other organisation is counted, and opens only there", async () => {
    const other = await server.addOrganisation({ name: 'Other buyer' });
    const { db, organisationId } = other.scope;
    const both = await addSupplier(org, 'Both');
    await addMember(other.scope, both.id, { roles: ['supplier-portal-access'] });
    const { id, ...link } = await db
      .selectFrom('supplier_links')
      .selectAll()
      .where('name', '=', 'Both')
      .executeTakeFirst();
    await db
      .insertInto('supplier_links')
      .values({ ...link, organisation_id: organisationId })
      .execute();
    await addCollection(other.admin);
    const [theirs] = (await other.admin(submissionsApi.list, { query: {} })).data;

    expect((await both(portalApi.elsewhere)).items).toEqual([
      { id: organisationId, name: 'Other buyer', waiting: 1 },
    ]);
    expect((await acme(portalApi.elsewhere)).items).toEqual([]);
    expect(await statusOf(both, portalApi.request, { params: { id: theirs.id } })).toBe(404);
    expect((await both(accountsApi.userInfo)).data.user.organisation.name).toBe('Buyer');
  });
});

describe('a sheet', () => {
  const indicators = [
    { key: 'scope1', name: 'Scope 1 emissions', unit: 'tCO2e' },
    { key: 'energy', name: 'Energy use', unit: 'MWh' },
    { key: 'staff', name: 'Employees', unit: '' },
  ];
  const suggested = ({ matches }) =>
    matches.map(({ key, offers }) => ({
      key,
      offers: offers.filter(({ isSuggested }) => isSuggested).map(({ id }) => id),
    }));
  const valuesOf = ({ draft }) =>
    Object.fromEntries(draft.figures.map(({ key, value }) => [key, value]));

  test('in the template needs no mapping, and its faulty cell can be corrected', async () => {
    const params = await askSupplier(admin, acme, { name: 'Template', indicators });
    const values = ['12.25', 'lots', '40'];
    const blank = await (await acme.fetch(sheetsApi.template, { params })).text();
    const read = await sendSheet(
      acme,
      params,
      blank.replace(/-31,,/g, () => `-31,${values.shift()},`),
    );
    expect(read).toMatchObject({ processState: 'pending_confirmation', preview: { rejected: 1 } });
    const corrections = [{ row: 3, column: 'Value', value: '900' }];
    await acme(sheetsApi.edit, { params, body: { revision: read.revision, corrections } });
    const sheet = await readSheet(acme, params);
    const body = { revision: sheet.revision, figures: suggested(sheet), attach: true };
    const filled = await acme(sheetsApi.confirm, { params, body });
    expect(valuesOf(filled)).toEqual({ scope1: '12.25', energy: '900', staff: '40' });
    expect(filled.evidence).toMatchObject([{ fileName: 'figures.csv' }]);
  });

  test("of the supplier's own is converted and added up over the period, unseen by the organisation", async () => {
    const params = await askSupplier(admin, acme, { name: 'Monthly', indicators });
    const read = await sendSheet(
      acme,
      params,
      [
        'Month,Scope 1 (kgCO2e),Electricity (kWh),Gas (kWh),Employees',
        'Dec 2024,9000,9000,9000,90',
        'Jan 2025,1500,2000,310,41',
        'Feb 2025,2250,3100,420,43',
      ].join('\n'),
    );
    expect(read).toMatchObject({ processState: 'mapping', outside: 4 });
    const { revision, preview } = read;
    const { sheet } = await acme(sheetsApi.edit, {
      params,
      body: { revision, mapping: preview.mapping },
    });
    expect(sheet.matches[0].offers.find(({ name }) => name === 'Scope 1').months).toBe(2);
    const [scope1, energy, staff] = suggested(sheet);
    expect(energy.offers).toEqual([]);
    energy.offers = sheet.matches[1].offers
      .filter(({ unit }) => unit === 'kWh')
      .map(({ id }) => id);
    const body = { revision: sheet.revision, figures: [scope1, energy, staff] };
    const filled = await acme(sheetsApi.confirm, { params, body });
    expect(valuesOf(filled)).toEqual({ scope1: '3.75', energy: '5.83', staff: '43' });
    expect(filled.evidence).toEqual([]);
    expect((await admin(dataSetsApi.listDataSets, { query: {} })).total).toBe(0);
    expect((await admin(catalogueApi.listIndicators, { query: {} })).total).toBe(0);
  });

  test("with no dates is offered the event's period, and then counts in full", async () => {
    const period = { from: '2024-04-01', to: '2025-03-31' };
    const params = await askSupplier(admin, acme, { name: 'Undated', indicators, ...period });
    const { revision, preview } = await sendSheet(
      acme,
      params,
      'Indicator;Value;Unit\nScope 1 emissions;1.234,5;tCO2e\n',
    );
    const mapping = { ...preview.mapping, period: preview.questions[0].choices[0].value };
    await acme(sheetsApi.edit, { params, body: { revision, mapping } });
    const { matches } = await readSheet(acme, params);
    expect(matches[0].offers).toMatchObject([{ value: '1234.5', months: 12 }]);
  });

  test('that cannot be read says why', async () => {
    const params = await askSupplier(admin, acme, { name: 'Unreadable' });
    const sheet = await sendSheet(acme, params, 'Indicator,Value\n');
    expect(sheet).toMatchObject({
      processState: 'processing_failed',
      error: expect.stringMatching(/rows/),
    });
  });
});
