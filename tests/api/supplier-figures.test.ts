import { afterAll, beforeAll, expect, test } from 'vitest';
import { dataSetsApi } from '../../app/contract/data-sets';
import { submissionsApi } from '../../app/contract/submissions';
import { suppliersApi } from '../../app/contract/suppliers';
import { closePeriod } from '../../app/server/features/restatements';
import { decide, openActivity, ownFactor } from './support/carbon';
import { lastMailTo } from './support/mail';
import { drill, during, rowsOf, totalOf, uploadRows, where } from './support/query';
import { startReport } from './support/reports';
import { startServer } from './support/server';
import { askSupplier, judge, submit } from './support/submissions';
import { addSupplier } from './support/suppliers';

// Each test goes on from the one before.

const paid = (Supplier, Date, Data, more = {}) => ({
  ...{ Indicator: 'Purchases', Data_Unit: 'GBP', Scope: 3, Supplier, Date, Data },
  ...{ Emission_Factor: 0.5, Emission_Factor_Unit: 'kgCO2e/GBP', ...more },
});
const BARE = { Emission_Factor: '', Emission_Factor_Unit: '', Scope: '' };
const QUARTER = { name: 'First quarter', from: '2025-01-01', to: '2025-03-31' };

let server;
let org;
let admin;
let manager;
let acme;
let quarter;
let year;

const total = (measure, ...filters) =>
  totalOf(admin, {
    measures: [measure],
    filters,
    timeDimensions: during(['2024-01-01', '2025-12-31']),
  });
const tonnes = (...filters) => total('emissions.co2e', ...filters);
const acmeScope3 = () =>
  tonnes(where('esg.scope', 'equals', '3'), where('esg.supplier', 'notEquals', 'Other Ltd'));

beforeAll(async () => {
  server = await startServer();
  org = await server.addOrganisation();
  admin = org.admin;
  manager = await org.addUser({ roles: ['admin-portal-access', 'manage_suppliers'] });
  acme = await addSupplier(org, 'Acme Ltd');
  await uploadRows(admin, [
    paid('ACME LTD.', '2024-12-31', 2000), // 1 t
    paid('ACME LTD.', '2025-02-15', 20_000), // 10 t
    paid('Acme Ltd', '2025-03-22', 8000, { End_Date: '2025-04-30' }), // 4 t, 10 of its 40 days in March
    paid('Acme Ltd', '2025-01-10', 30_000, { Indicator: 'Machines', ...BARE }), // 6 t by the rule
    paid('Acme Ltd', '2025-01-20', 700, { Indicator: 'Repairs', ...BARE }), // No factor
    paid('Acme Ltd', '2025-02-01', 4000, { Indicator: 'Diesel cost', Scope: 1 }), // 2 t
    paid('Other Ltd', '2025-02-15', 14_000), // 7 t
    { Indicator: 'Electricity', Date: '2025-02-01', Data: 500, Data_Unit: 'kWh' },
  ]);
  await decide(admin, {
    factors: [ownFactor('machines', 'GBP', 0.2, { scope3Category: 2 })],
    rules: [['Machines', 'machines']],
  });
});
afterAll(() => server.stop());

test('an accepted figure replaces the estimate for its supplier and days, and nothing else', async () => {
  quarter = await askSupplier(manager, acme, {
    ...QUARTER,
    indicators: [
      { key: 'direct', name: 'Scope 1 emissions', unit: 'kgCO2e', scope3Category: 1 },
      { key: 'power', name: 'Total', unit: 'tCO2e', scope3Category: 1 },
      { key: 'energy', name: 'Electricity', unit: 'kWh' },
      { key: 'water', name: 'Water use', unit: 'm3' },
    ],
  });
  const figures = { direct: '40100.1', power: '9.9', energy: 1e6, water: 80 };
  await submit(acme, quarter, figures, { share: '10' });
  const params = quarter;
  expect(await tonnes()).toBe(30);
  expect((await manager(submissionsApi.estimate, { params })).estimate).toBeCloseTo(17);
  const money = await total('esg.data', where('esg.unit', 'equals', 'GBP'));

  const { revision } = await manager(submissionsApi.review, { params });
  const clicks = [1, 2].map(() =>
    manager.fetch(submissionsApi.accept, { params, body: { revision } }),
  );
  expect((await Promise.all(clicks)).map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await admin(dataSetsApi.listDataSets, { query: {} })).total).toBe(2);

  // 1 t of 2024, 3 t of April, and 4.01001 + 0.99 t reported.
  expect(await acmeScope3()).toBe(9.00001);
  expect(await tonnes()).toBe(18.00001);
  expect(await total('emissions.co2eMarket')).toBe(18.00001);
  expect(await tonnes(where('esg.scope', 'equals', '1'))).toBe(2);
  expect(await total('emissions.energy')).toBe(500);
  expect(await total('esg.data', where('esg.kpiCode', 'equals', 'water.use'))).toBeNull();
  expect(await total('esg.data', where('esg.unit', 'equals', 'GBP'))).toBe(money);
  expect((await manager(submissionsApi.estimate, { params })).estimate).toBeCloseTo(17);

  const reported = {
    measures: ['emissions.co2e'],
    filters: [where('esg.method', 'equals', 'supplier')],
  };
  for (const [dimension, label] of [
    ['contributor', 'Acme Ltd'],
    ['event', 'First quarter'],
    ['scope3Category', expect.stringContaining('Purchased goods')],
  ]) {
    const rows = await rowsOf(admin, { ...reported, dimensions: [`esg.${dimension}`] });
    expect(rows.map((row) => Object.values(row))).toEqual([[label, 5.00001]]);
  }
  expect((await drill(admin, { measures: ['emissions.co2e'] })).total).toBe(6);
  const namesOf = async (query) =>
    (await openActivity(admin, query)).map(({ indicator }) => indicator.name).sort();
  expect(await namesOf({})).toEqual(['Electricity']);
  expect(await namesOf({ state: 'leftOut' })).toEqual(['Machines', 'Purchases', 'Repairs']);

  const { dataSet } = await manager(submissionsApi.review, { params });
  const original = await admin.fetch(dataSetsApi.downloadOriginal, { params: { id: dataSet.id } });
  expect(await original.text()).toContain(
    `40100.1,kgCO2e,10,Sales,/management/partners/submissions/${params.id},1`,
  );
});

test('spend that is uploaded later is replaced too', async () => {
  await uploadRows(admin, [
    paid('acme ltd', '2025-03-31', 9000),
    paid('acme ltd', '2025-04-01', 1000),
  ]);
  expect(await acmeScope3()).toBe(9.50001);
});

test('a submission without emissions replaces nothing', async () => {
  const indicators = [{ key: 'staff', name: 'Employees', unit: '' }];
  const params = await askSupplier(manager, acme, { name: 'People', indicators });
  await submit(acme, params, { staff: 40 }, { share: '', basis: '' });
  await judge(manager, 'accept', params);
  expect(await acmeScope3()).toBe(9.50001);
  expect(await total('esg.data', where('esg.kpi', 'equals', 'Supplier figure: Employees'))).toBe(
    40,
  );
});

test('the year takes the place of its quarter', async () => {
  year = await askSupplier(manager, acme, { name: 'Year' });
  await submit(acme, year, { scope1: 300, scope2: 65 }, { share: '20' });
  const { overlaps } = await judge(manager, 'accept', year);
  expect(overlaps).toMatchObject([{ event: 'First quarter', prevails: false }]);
  expect(await acmeScope3()).toBe(1 + 73);
});

test('the estimates follow the data set when it is withdrawn and restored under Data', async () => {
  const params = { id: (await manager(submissionsApi.review, { params: year })).dataSet.id };
  await admin(dataSetsApi.withdrawDataSet, { params });
  expect(await acmeScope3()).toBe(9.50001);
  expect((await manager(submissionsApi.review, { params: year })).dataSet.state).toBe('withdrawn');
  await admin(dataSetsApi.restoreDataSet, { params, body: { overlaps: 'keep' } });
  expect(await acmeScope3()).toBe(74);
});

test('reopening takes the records out for good', async () => {
  const params = { id: (await manager(submissionsApi.review, { params: year })).dataSet.id };
  expect((await judge(manager, 'reopen', year, 'Wrong share')).state).toBe('returned');
  await judge(manager, 'reopen', quarter, 'Wrong share');
  // 21 t at first, and 5 t uploaded later.
  expect(await acmeScope3()).toBe(26);
  await expect(
    admin(dataSetsApi.restoreDataSet, { params, body: { overlaps: 'keep' } }),
  ).rejects.toThrow('sent back');
});

test("changing an approved report's period needs a reason, and a refusal leaves nothing", async () => {
  await closePeriod(org.scope, (await startReport(admin, [])).id, ['2025-01-01', '2025-12-31']);
  await submit(acme, year, { scope1: 300, scope2: 65 }, { share: '2' });
  const count = async () => (await admin(dataSetsApi.listDataSets, { query: {} })).total;
  const before = await count();
  await expect(judge(manager, 'accept', year)).rejects.toThrow(/reason|why/i);
  expect((await manager(submissionsApi.review, { params: year })).state).toBe('submitted');
  expect(await count()).toBe(before);
});

test('spend under a similar name is pointed out, and is replaced once the name is claimed', async () => {
  const other = await server.addOrganisation();
  const muller = await addSupplier(other, 'Müller & Söhne GmbH');
  await addSupplier(other, 'Müller Söhne Freight');
  await uploadRows(other.admin, [
    paid('Müller & Söhne GmbH', '2025-02-15', 20_000),
    paid('MULLER AND SOHNE', '2025-03-15', 40_000),
    paid('Müller & Söhne', '2024-03-15', 2000), // Before the period
    paid('Müller Söhne Freight', '2025-03-15', 6000), // Another supplier's
    paid('Other Ltd', '2025-02-15', 14_000),
  ]);
  const params = await askSupplier(other.admin, muller, QUARTER);
  await submit(muller, params, { scope1: 30, scope2: 20 }, { share: '10' });
  await judge(other.admin, 'accept', params);
  const estimated = () => other.admin(submissionsApi.estimate, { params });
  expect(await estimated()).toEqual({
    estimate: 10,
    similar: [{ name: 'MULLER AND SOHNE', estimate: 20 }],
  });

  const own = { params: { id: muller.supplierId } };
  const body = { ...(await other.admin(suppliersApi.get, own)), otherNames: ['MULLER AND SOHNE'] };
  await other.admin(suppliersApi.update, { ...own, body });
  expect(await estimated()).toEqual({ estimate: 30, similar: [] });
  expect(await totalOf(other.admin, { measures: ['emissions.co2e'] })).toBe(5 + 1 + 3 + 7);
});

test('a supplier that was detached is not asked to submit again', async () => {
  const other = await server.addOrganisation();
  const gone = await addSupplier(other, 'Gone Ltd');
  const params = await askSupplier(other.admin, gone);
  await submit(gone, params, { scope1: 30, scope2: 20 });
  await other.admin(suppliersApi.detach, { params: { id: gone.supplierId } });
  expect((await judge(other.admin, 'sendBack', params, 'Too late')).isAttached).toBe(false);
  expect((await lastMailTo(server, gone.email)).text).not.toContain('Too late');
});
