import { afterAll, beforeAll, expect, test } from 'vitest';
import { carbonApi } from '../../app/contract/carbon';
import { newSite } from '../../app/contract/carbon-book';
import { inventoryApi as api } from '../../app/contract/inventory';
import { ADMIN_PERMISSIONS } from '../../app/contract/permissions';
import { monthsCovered } from '../../app/server/features/inventory/months';
import { inventoryCsv } from '../../app/web/features/carbon/inventory/csv';
import { emissionLines, otherLines } from '../../app/web/features/carbon/inventory/lines';
import { statementOf } from '../../app/web/features/carbon/inventory/statement';
import { drill, organisationWith } from './support/query';
import { startServer } from './support/server';

/** The 15th of each of so many months. */
const months = (year, first, length) =>
  Array.from({ length }, (_, at) =>
    new Date(Date.UTC(year, first - 1 + at, 15)).toISOString().slice(0, 10),
  );
const each = (dates, row) => dates.map((date) => ({ Date: date, Location: 'Leeds', ...row }));
const YEAR = months(2023, 4, 12);
const LONGER = months(2023, 4, 15);

// The reporting year starts in April. 2023/24 is whole, and 2024/25 has three months.
const ROWS = [
  ...each(LONGER, { Indicator: 'Electricity', Data: 1000, Data_Unit: 'kWh' }),
  ...each(YEAR, { Indicator: 'Electricity', Data: 500, Data_Unit: 'kWh', Location: 'York' }),
  ...each(YEAR, { Indicator: 'Gas', Data: 2000, Data_Unit: 'kWh' }),
  ...each(['2023-06-15'], { Indicator: 'Flights', Data: 5000, Data_Unit: 'km' }),
  ...each(['2023-06-15'], { Indicator: 'Other', Data: 0.5, Data_Unit: 'tCO2e' }),
  ...each(['2023-06-15'], { Indicator: 'Water', Data: 9, Data_Unit: 'm3' }),
  ...each(LONGER, { Indicator: 'Headcount', Data: 10 }),
  ...each(YEAR, { Indicator: 'FTE', Data: 8 }),
  ...each(YEAR, { Indicator: 'Floor area', Data: 1000, Data_Unit: 'ft2' }),
  ...each(['2023-06-15'], { Indicator: 'Revenue', Data: 2_000_000, Data_Unit: 'GBP' }),
];
const meanings = {
  Electricity: { code: 'energy.electricity' },
  Gas: { code: 'energy.gas' },
  Flights: { code: 'travel.air' },
  Other: { code: 'emissions' },
  Water: { code: 'water.use' },
  Headcount: { code: 'people.headcount', aggregation: 'level' },
  FTE: { code: 'people.fte', aggregation: 'level' },
  'Floor area': { code: 'floorArea', aggregation: 'level' },
  Revenue: { code: 'revenue' },
};
const FACTORS = [
  { id: 'Electricity', unit: 'kWh', value: 0.2, scope: 2, scope3Category: null },
  { id: 'Gas', unit: 'kWh', value: 0.1, scope: 1, scope3Category: null },
  { id: 'Flights', unit: 'km', value: 0.3, scope: 3, scope3Category: 6 },
];

let server;
let org;
const idOf = (list, wanted) => list.find(({ name }) => name === wanted).id;
const inventory = (year, client = org) => client(api.inventory, { query: { year } });
const close = (value) => expect.closeTo(value, 9);
const both = (location, market = location) => ({
  location: close(location),
  market: close(market),
});

async function change(of) {
  const open = await org(carbonApi.book);
  await org(carbonApi.changeBook, { body: { revision: open.revision, change: of(open) } });
}

beforeAll(async () => {
  server = await startServer();
  org = await organisationWith(server, ROWS, { meanings, settings: { fiscalYearStart: '04-01' } });
  const blanks = { upstream: null, lossPercent: null, kwh: null, reference: 'Supplier' };
  await change(({ indicators, locations }) => ({
    factors: FACTORS.map((one) => ({ ...one, ...blanks, name: one.id, year: 2023 })),
    rules: FACTORS.map(({ id }) => ({
      ...{ id, factor: id, indicator: idOf(indicators, id), conditions: [] },
      ...{ country: null, reason: null, scope: null, scope3Category: null, source: null },
    })),
    contracts: [
      {
        ...{ id: 'a', name: 'Wind', supply: 'electricity', kwh: null, value: 0 },
        ...{ from: '2023-01-01', to: '2024-12-31', locations: [idOf(locations, 'Leeds')] },
      },
    ],
  }));
});
afterAll(() => server.stop());

test('a reporting year is whole only when all its months have records', async () => {
  expect((await org(api.listYears)).items).toMatchObject([
    { year: 2023, dates: ['2023-04-01', '2024-03-31'], months: 12, whole: true },
    { year: 2024, months: 3, whole: false, scopes: [{ scope: 2, ...both(0.6, 0) }] },
  ]);
});

test.each([
  [['2024-03-31', '2024-06-30', '2024-09-30', '2024-12-31'], 12],
  [['2023-12-31', '2024-03-31', '2024-06-30'], 6],
  [['2023-12-31', '2024-12-31'], 12],
  [['2024-01-15', '2024-08-15'], 2],
  [['2024-01-15'], 1],
])('records of %j cover %i months of 2024', (dates, covered) => {
  expect(monthsCovered(dates, ['2024-01-01', '2024-12-31'])).toBe(covered);
});

test('the inventory has each scope, both totals, the energy and what it lacks', async () => {
  const report = await inventory(2023);
  expect(report).toMatchObject({
    current: {
      scopes: [
        { scope: 1, ...both(2.4) },
        { scope: 2, ...both(3.6, 1.2) },
        { scope: 3, ...both(1.5) },
        { scope: null, ...both(0.5) },
      ],
      total: both(8, 5.6),
      categories: [{ category: 6, tonnes: close(1.5) }],
      kwh: close(42_000),
    },
    previous: { year: 2022, total: { location: null, market: null }, categories: [], kwh: null },
    uncalculated: ['Water'],
    standIns: [{ year: 2024 }],
    fallback: true,
  });

  const statement = statementOf(report, await org(carbonApi.book), '04-01');
  const lines = inventoryCsv(report, statement, ['2023/24', '2022/23']).split('\r\n');
  expect(lines).toEqual(
    expect.arrayContaining([
      '"Scope 2, market-based",tCO2e,1.2,Not reported,',
      'Scope 3: 2. Capital goods,tCO2e,Not reported,Not reported,',
      'Emissions per revenue,tCO2e per £1m,4,Not reported,By the records of revenue',
      expect.stringMatching(/^Method statement: Factors,.*by activity date.*stands in for 2024/),
    ]),
  );
});

test('the source rows of every figure add up to it', async () => {
  const figures = emissionLines(await inventory(2023))
    .map(({ current }) => current)
    .filter(({ value }) => value !== null);
  expect(figures).toHaveLength(8);
  for (const { value, query } of figures) {
    const { items } = await drill(org, query);
    expect(items.reduce((sum, { co2e }) => sum + co2e, 0)).toBeCloseTo(value, 9);
  }
});

test('a restricted user has the inventory of their own sites', async () => {
  const user = await org.addUser({
    roles: ADMIN_PERMISSIONS,
    restrictions: { location: ['York'] },
  });
  const report = await inventory(2023, user);
  expect(report).toMatchObject({ restricted: true, current: { total: both(1.2) } });
  expect(report.intensities.map(({ denominator }) => denominator)).toEqual([null, null, null]);
  expect(report.uncalculated).toEqual([]);
});

test('an intensity takes FTE before headcount, and the register before records', async () => {
  expect((await inventory(2023)).intensities).toMatchObject([
    { denominator: 'fte', current: close(1) },
    { denominator: 'floorArea', unit: 'm2', current: close(8 / 92.90304) },
    { denominator: 'revenue', unit: 'GBP', current: close(4e-6) },
  ]);
  await change(({ locations }) => ({
    sites: [{ ...newSite(idOf(locations, 'Leeds')), floorArea: 200 }],
  }));
  expect((await inventory(2023)).intensities[1]).toMatchObject({ sitesWithout: 1 });
  const later = await inventory(2024);
  expect(later.intensities).toMatchObject([
    { denominator: 'headcount', current: close(0.06), previous: close(0.8) },
    { denominator: 'register', previous: close((8 - 1.2) / 200) },
    { denominator: null, current: null },
  ]);
  expect(otherLines(later)[3].note).toBe('Upload revenue for this year.');
});
