import { existsSync, readFileSync } from 'node:fs';
import { labelledRows } from 'tessera-esg/registry';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { viewsApi } from '../../app/contract/views';
import { ask } from './support/query';
import { startServer } from './support/server';
import { startUpload, templateCsv, uploadCsv } from './support/upload';

const SITES = readFileSync('fixtures/files/sample-sites.csv');
const REAL = '../shared/data/real';

let server;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

/** Builds a data set's dashboard, and answers each chart as the page would. */
async function build(client, id) {
  const { perspective: view } = await client(viewsApi.build, { params: { id } });
  const results = {};
  for (const { title, query } of view.viewCharts) {
    results[title] = await ask(client, {
      timeDimensions: [{ dimension: 'esg.date', dateRange: view.dateRange }],
      ...query,
      filters: view.filters.map(({ filter }) => filter),
    });
    const { measures, groupings } = results[title];
    expect(measures[0].mixedUnits, title).toBeUndefined();
    for (const { categories } of groupings) expect(categories.length, title).toBeGreaterThan(1);
  }
  return { view, results, total: (title) => results[title].measures[0].total };
}

test('a dashboard shows its own file only, under a title of its own', async () => {
  const { admin } = await server.addOrganisation();
  await uploadCsv(admin, 'Date,Site,Electricity (kWh)\n2024-02-10,York,999\n2024-03-10,York,1');
  const { id } = await uploadCsv(admin, SITES, { fileName: 'site_meters.csv' });

  const { view, total, results } = await build(admin, id);
  expect(view).toMatchObject({
    viewTitle: 'Site meters',
    dateRange: ['2024-01-01', '2024-03-31'],
    // Each site has one type of meter, so that column says nothing new.
    filterBy: ['esg.location'],
    filters: [
      {
        label: 'site_meters.csv',
        filter: { member: 'esg.dataSet', operator: 'equals', values: [String(id)] },
      },
    ],
  });
  expect([total('Electricity'), total('Headcount')]).toEqual([59_290.75, 125 + 66]);
  expect(labelledRows(results['Electricity by location'])).toEqual([
    ['Leeds', 35_540.5],
    ['Bristol', 23_750.25],
  ]);
  expect(await admin(viewsApi.get, { params: { id: view.viewId } })).toEqual(view);
  expect((await build(admin, id)).view.viewTitle).toBe('Site meters (2)');
});

test('an indicator in units that cannot be added is shown once for each', async () => {
  const { admin } = await server.addOrganisation();
  const rows = ['2024-01-15', '2024-02-15'].flatMap((Date) => [
    { Date, Indicator: 'Fuel', Data: 100, Data_Unit: 'kWh' },
    { Date, Indicator: 'Fuel', Data: 7, Data_Unit: 'l' },
  ]);
  const { total } = await build(admin, (await uploadCsv(admin, templateCsv(rows))).id);
  expect([total('Fuel in kWh'), total('Fuel in l')]).toEqual([200, 14]);
});

test("an unknown, unconfirmed or other organisation's data set answers 404", async () => {
  const [{ admin }, other] = [await server.addOrganisation(), await server.addOrganisation()];
  const ids = [
    999_999,
    (await startUpload(admin, SITES)).id,
    (await uploadCsv(other.admin, SITES)).id,
  ];
  for (const id of ids) {
    expect((await admin.fetch(viewsApi.build, { params: { id } })).status).toBe(404);
  }
  expect((await admin(viewsApi.list, { query: {} })).data.total).toBe(0);
});

test('a restricted user gets a dashboard of what they may see', async () => {
  const { admin, addUser } = await server.addOrganisation();
  const { id } = await uploadCsv(admin, SITES);
  const roles = ['admin-portal-access', 'insights_reports_read', 'insights_reports_create'];
  const { total } = await build(
    await addUser({ roles, restrictions: { location: ['Leeds'] } }),
    id,
  );
  expect(total('Electricity')).toBe(35_540.5);
});

async function buildReal(skip, fileName) {
  skip(!existsSync(`${REAL}/${fileName}`), `${REAL}/${fileName} is absent`);
  const { admin } = await server.addOrganisation();
  const { id } = await uploadCsv(admin, readFileSync(`${REAL}/${fileName}`), { fileName });
  return build(admin, id);
}

test('an hourly gas file shows its total and its months', async ({ skip }) => {
  const { total, results } = await buildReal(skip, 'cambridge-gas-hourly-2022.csv');
  expect([total('Heating load'), total('Heating load, Dec 2022')]).toEqual([8422.8, 1878.8]);
  expect(labelledRows(results['Heating load over time'])[0]).toEqual(['Jan 2022', 1773.4]);
});

test('a waste file’s chart of treatments has every one', async ({ skip }) => {
  const { results } = await buildReal(skip, 'sepa-household-waste-2011-2018.csv');
  const rows = labelledRows(results['Waste by indicator']);
  expect(rows).toHaveLength(8);
  expect(rows).toContainEqual(['Managed by other methods', expect.closeTo(475_896.65, 1)]);
});

test('a buildings workbook shows its totals, and one table by property type', async ({ skip }) => {
  const { view, total, results } = await buildReal(skip, 'toronto-energy-2021.xlsx');
  expect(total('Electricity Use - Grid Purchase')).toBeCloseTo(1_220_272_019.2, 1);
  expect(total('Natural Gas Use')).toBeCloseTo(9_070_046.7, 1);
  expect(total('Site EUI, median')).toBe(1.655);
  const tables = view.viewCharts.filter(({ chartType }) => chartType === 'table');
  expect(tables).toHaveLength(1);
  expect(labelledRows(results[tables[0].title])).toContainEqual([
    'Fire Station',
    expect.closeTo(5_827_951.8, 1),
  ]);
});
