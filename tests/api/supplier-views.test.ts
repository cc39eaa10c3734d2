import { labelledRows } from 'tessera-esg/registry';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { catalogueApi } from '../../app/contract/catalogue';
import { ADMIN_PERMISSIONS } from '../../app/contract/permissions';
import { supplierViewsApi as api } from '../../app/contract/supplier-views';
import { viewsApi } from '../../app/contract/views';
import { decide } from './support/carbon';
import { ask, during, organisationWith, where } from './support/query';
import { startServer } from './support/server';
import { addRequests, withHistory } from './support/supplier-facts';
import { addSupplier } from './support/suppliers';

const bought = (Supplier, Date, Data, more) => ({
  ...{ Date, Indicator: 'Goods', Data_Unit: 'GBP', Supplier, Data, Location: 'Leeds', Scope: 3 },
  ...{ Emission_Factor: 1, Emission_Factor_Unit: 'tCO2e/GBP', ...more },
});
const co2e = ['emissions.co2e'];
const QUERIES = {
  ranked: { measures: co2e, dimensions: [{ member: 'esg.supplier', top: 1 }] },
  monthly: { measures: co2e, dimensions: ['esg.date.auto'] },
  kept: {
    measures: ['esg.target', 'esg.refData', 'emissions.floorArea'],
    dimensions: ['esg.location'],
  },
  requests: {
    measures: ['suppliers.requests', 'suppliers.responseRate'],
    dimensions: ['suppliers.name'],
  },
  units: { measures: ['esg.data'], dimensions: ['esg.unit'] },
};

let server;
let org;
let acme;
let birch;
let params;

const chartOf = ([key, query]) => ({
  key,
  title: key,
  chartType: 'table',
  version: 1,
  query,
  options: {},
  layouts: {},
});
const create = async (body) => ({ id: (await org(viewsApi.create, { body })).perspective.viewId });
const answerOf = async (client, query, to = params) =>
  (await client(api.run, { params: to, body: { queries: [query] } })).answers[0];
const rowsOf = async (client, query) => labelledRows((await answerOf(client, query)).result);

beforeAll(async () => {
  server = await startServer({ now: '2026-06-15T12:00Z' });
  org = await organisationWith(server, [
    bought('ACME LTD', '2026-01-10', 10, {
      Target: 8,
      Comparison_Data: 9,
      Comparison_Data_Set: 'Budget',
    }),
    bought('Acme Ltd.', '2026-02-10', 5),
    bought('Birch', '2025-03-10', 700),
    bought('Birch', '2026-02-10', 70, { Location: 'York' }),
    bought('', '2026-02-10', 9000),
    { Date: '2026-02-10', Indicator: 'Power', Supplier: 'Acme Ltd', Data_Unit: 'kWh', Data: 3 },
    { Date: '2026-02-10', Indicator: 'Heat', Data_Unit: 'therm', Data: 1 },
  ]);
  [acme, birch] = [await addSupplier(org, 'Acme Ltd'), await addSupplier(org, 'Birch')];
  await addRequests(
    org.scope,
    { name: 'Q1', period: ['2026-01-01', '2026-03-31'], asked: '2026-04-02' },
    [
      [acme, 'accepted', '2026-04-03'],
      [birch, 'open'],
    ],
  );
  await decide(org, { sites: [{ name: 'Leeds', floorArea: 2000 }] });
  // All of its records are one supplier's, so that supplier's figure would have the whole target.
  const { items } = await org(catalogueApi.listIndicators, { query: { search: 'Power' } });
  await org(catalogueApi.setTarget, {
    params: { id: items[0].id },
    body: { year: 2026, locationId: null, value: 1200 },
  });
  params = await create({
    viewTitle: 'Scorecard',
    isSupplier: true,
    viewCharts: Object.entries(QUERIES).map(chartOf),
  });
});
afterAll(() => server.stop());

test('each supplier gets its own figures, one after the other, with no Other and no larger total', async () => {
  expect((await ask(org, QUERIES.ranked)).measures[0].total).toBe(9785);
  const { result } = await answerOf(acme, QUERIES.ranked);
  expect([labelledRows(result), result.measures[0].total]).toEqual([[['Acme Ltd', 15]], 15]);
  expect(await rowsOf(birch, QUERIES.ranked)).toEqual([['Birch', 770]]);
  expect(await rowsOf(acme, QUERIES.requests)).toEqual([['Acme Ltd', 1, 100]]);
  expect(await rowsOf(birch, QUERIES.requests)).toEqual([['Birch', 1, 0]]);
});

test("the organisation's targets, comparisons, floor area, units and dates stay with it", async () => {
  const [, compared, area] = (await ask(org, QUERIES.kept)).measures;
  expect([compared.total, area.total]).toEqual([9, 2000]);
  expect((await ask(org, { measures: ['esg.target'], dimensions: ['esg.kpi'] })).rows).toHaveLength(
    2,
  );
  const { result } = await answerOf(acme, QUERIES.kept);
  expect(result.measures.map(({ total }) => total)).toEqual([null, null, null]);
  expect(JSON.stringify(await ask(org, QUERIES.units))).toContain('therm');
  expect(JSON.stringify(await answerOf(acme, QUERIES.units))).not.toContain('therm');
  const before = await answerOf(acme, {
    ...QUERIES.monthly,
    timeDimensions: during(['2025-01-01', '2025-12-31']),
  });
  expect(before.result).toMatchObject({ rows: [], available: ['2026-01-10', '2026-02-10'] });
});

test("only the view's own queries are answered, and a filter cannot reach another supplier", async () => {
  for (const query of [
    { dimensions: ['esg.supplier'] },
    { measures: co2e, dimensions: ['esg.location'] },
  ])
    expect((await answerOf(acme, query)).error).toMatch(/only the figures of its own dashboard/);
  const filters = [where('esg.supplier', 'equals', 'Birch')];
  expect(await rowsOf(acme, { ...QUERIES.ranked, filters })).toEqual([]);
});

test("a view's filters do not name other suppliers", async () => {
  const filter = where('esg.supplier', 'notEquals', 'Birch');
  const to = await create({
    ...{ viewTitle: 'Most', isSupplier: true, filters: [{ label: 'Not Birch', filter }] },
    viewCharts: [
      chartOf([
        'own',
        { measures: [{ member: 'emissions.co2e', filters: [filter] }], dimensions: ['esg.kpi'] },
      ]),
    ],
  });
  const totalFor = async (client) => {
    const { viewCharts, filters } = await client(api.open, { params: to });
    const query = { ...viewCharts[0].query, filters: filters.map((one) => one.filter) };
    return (await answerOf(client, query, to)).result.measures[0].total;
  };
  expect(JSON.stringify(await acme(api.open, { params: to }))).not.toContain('Birch');
  expect([await totalFor(acme), await totalFor(birch)]).toEqual([15, null]);
});

test('a view that is not for suppliers is neither listed nor opened', async () => {
  const hidden = await create({ viewTitle: 'Board' });
  const titles = (await acme(api.list, { query: {} })).items.map(({ viewTitle }) => viewTitle);
  expect([titles.includes('Scorecard'), titles.includes('Board')]).toEqual([true, false]);
  expect((await acme.fetch(api.open, { params: hidden })).status).toBe(404);
});

test('a preview gives what the supplier gets, but not to a restricted colleague', async () => {
  const request = {
    params: { ...params, supplierId: birch.supplierId },
    body: { queries: Object.values(QUERIES) },
  };
  expect(await org(api.runPreview, request)).toEqual(await birch(api.run, { ...request, params }));
  expect((await org(api.readers, { query: { search: 'bir' } })).items).toEqual([
    { id: birch.supplierId, name: 'Birch' },
  ]);
  const leeds = await org.addUser({
    roles: ADMIN_PERMISSIONS,
    restrictions: { location: ['Leeds'] },
  });
  expect((await leeds.fetch(api.runPreview, request)).status).toBe(403);
  expect((await leeds.fetch(api.readers, { query: {} })).status).toBe(403);
});

test.each(['pending_approval', 'rejected', 'detached'])(
  'a supplier who is %s gets nothing',
  async (state) => {
    await withHistory(org.scope, birch.supplierId, {
      '2026-01-01': 'approved',
      '2026-06-01': state,
    });
    const calls = [
      birch.fetch(api.list, { query: {} }),
      birch.fetch(api.open, { params }),
      birch.fetch(api.check, { params }),
      birch.fetch(api.run, { params, body: { queries: [QUERIES.ranked] } }),
    ];
    expect((await Promise.all(calls)).map(({ status }) => status)).toEqual([403, 403, 403, 403]);
  },
);
