import { afterAll, beforeAll, expect, test } from 'vitest';
import { carbonApi } from '../../app/contract/carbon';
import { catalogueApi } from '../../app/contract/catalogue';
import { inventoryApi } from '../../app/contract/inventory';
import { decide, DIESEL, GRID, openActivity, ownFactor, used } from './support/carbon';
import { ask, during, organisationWith, totalOf, where } from './support/query';
import { startServer } from './support/server';

const near = (value) => expect.closeTo(value, 8);
const at = (site, more = {}) => ({
  measures: ['emissions.co2e'],
  filters: [where('esg.location', 'equals', site)],
  ...more,
});
const MONTHS = Array.from(
  { length: 12 },
  (_, month) => `2024-${String(month + 1).padStart(2, '0')}`,
);
const meter = (Location, kwh, date) =>
  used('Gas', kwh, 'kWh', date, { Location, Method: 'metered' });
const bill = (Location, kwh, date, End_Date) =>
  used('Gas', kwh, 'kWh', date, { Location, Method: 'billed', End_Date });
const power = (Location, date, more = {}) =>
  used('Electricity', 1000, 'kWh', date, { Location, ...more });

const FACTORS = [
  ownFactor('Gas', 'kWh', 1, { scope: 1 }),
  ownFactor('German grid', 'kWh', 0.4, { scope: 2, year: 2024 }),
];
const RULES = [
  ['Gas', 'Gas'],
  ['Electricity', GRID],
  ['Electricity', 'German grid', { country: 'DE' }],
  ['Power', 'Gas'],
  ['Petrol', DIESEL],
];

let server;
let acme;
beforeAll(async () => {
  server = await startServer({ now: '2026-03-10T12:00:00Z' });
  const rows = [
    ...MONTHS.map((month) => meter('Stray', 1000, `${month}-01`)),
    meter('Stray', -10, '2024-06-14'),
    ...['03-31', '06-30', '09-30', '12-31'].map((day) => meter('Quarters', 3000, `2024-${day}`)),
    ...['Stray', 'Quarters'].map((site) => bill(site, 13_000, '2024-01-01', '2024-12-31')),
    ...['07', '14', '21', '28'].map((day) => meter('Weeks', 700, `2024-01-${day}`)),
    bill('Weeks', 3000, '2024-01-01', '2024-01-28'),
    ...['2025-02-01', '2025-03-01', '2025-04-01'].map((date) => power('New', date)),
    ...['2023-06-01', '2024-06-01'].flatMap((date) => [
      power('Berlin', date),
      power('Leeds', date),
    ]),
    power('Old', '2022-06-01', { Method: 'metered', End_Date: '2022-06-30' }),
    power('Old', '2022-06-01', {
      Method: 'billed',
      End_Date: '2022-06-30',
      Emission_Factor: 0.2,
      Emission_Factor_Unit: 'kgCO2e/kWh',
    }),
    used('Gas cost', 240, 'GBP', '2024-01-01', { Location: 'Weeks', End_Date: '2024-01-28' }),
    used('Power', 1000, 'kWh', '2024-06-01', { Location: 'Plant' }),
    used('Diesel', 100, 'gallons', '2024-06-01', { Location: 'Depot' }),
    used('Petrol', 100, 'UK gallons', '2024-06-01', { Location: 'Depot' }),
  ];
  acme = await organisationWith(server, rows, {
    settings: { fiscalYearStart: '04-06' },
    meanings: { Power: { code: 'energy.electricity' } },
  });
  const sites = [
    { name: 'Berlin', country: 'DE' },
    { name: 'New', opened: '2025-02-20' },
  ];
  await decide(acme, { factors: FACTORS, rules: RULES, sites });
});
afterAll(() => server.stop());

test.each([
  ['Stray', 11.99],
  ['Quarters', 12],
  ['Weeks', 2.8],
])('figures dated on one day stand for their period against a bill: %s', async (site, tonnes) => {
  expect(await totalOf(acme, at(site))).toEqual(near(tonnes));
});

test("a bill's cost needs no factor of its own, and gives a price", async () => {
  expect(await openActivity(acme, { search: 'cost' })).toEqual([]);
  const { items } = await acme(carbonApi.listReconciled, { query: { search: 'Weeks' } });
  expect(items.map(({ price }) => price)).toEqual([null, near(240 / 2800)]);
});

test('a meter that cannot be calculated leaves the bill standing', async () => {
  expect(await totalOf(acme, at('Old'))).toBe(0.2);
});

test("a month's figure is whole when its site opens, and takes the year of its date", async () => {
  expect(await totalOf(acme, at('New'))).toEqual(near(3 * 0.177));
  await decide(acme, { settings: { factorsBy: 'reportingYear' } });
  expect(await totalOf(acme, at('New'))).toEqual(near(3 * 0.20705));
  await decide(acme, { settings: { factorsBy: 'activityDate' } });
});

test('a suggestion names its sites, and warns only where emissions were uploaded too', async () => {
  const other = await organisationWith(server, [
    used('Electricity', 1000, 'kWh', '2024-06-01', { Location: 'Leeds' }),
    used('Gas', 10, 'kWh', '2024-06-01', { Location: 'York' }),
    used('Emissions', 1, 'tCO2e', '2024-06-01', { Location: 'Leeds' }),
  ]);
  expect(
    (await openActivity(other)).map(({ locations, caveat }) => [
      locations[0].name,
      Boolean(caveat),
    ]),
  ).toEqual([
    ['Leeds', true],
    ['York', false],
  ]);
});

test('fuel in an unknown unit is owned up to', async () => {
  const { measures, emissions } = await ask(acme, at('Depot'));
  expect([measures[0].total, emissions.uncalculated]).toEqual([
    near(0.454609 * 2.51279),
    ['Diesel'],
  ]);
  expect(await openActivity(acme, { search: 'Diesel' })).toMatchObject([
    { message: expect.stringContaining('"gallons"') },
  ]);
});

test('years are not compared where only one has a factor, and a scope knows what it lacks', async () => {
  const filters = [where('emissions.scope', 'equals', '2')];
  const inYear = (year) => ({
    measures: ['emissions.co2e'],
    filters,
    timeDimensions: during([`${year}-06-01`, `${year}-06-30`]),
  });
  expect((await ask(acme, inYear(2023))).emissions.uncalculated).toEqual(['Electricity']);
  const compared = await ask(acme, { ...inYear(2024), compare: 'previousYear' });
  expect([compared.previous, compared.emissions.uneven]).toEqual([undefined, ['Electricity']]);
  expect(await acme(inventoryApi.inventory, { query: { year: 2024 } })).toMatchObject({
    uneven: ['Electricity'],
    previous: { openScopes: [2] },
  });
});

test('a UK residual mix applies by default, and a contract needs no location-based factor', async () => {
  const residualMixes = [{ country: 'GB', year: 2023, value: 0.5, reference: 'Sample' }];
  await decide(acme, {
    residualMixes,
    contracts: [{ at: ['Berlin'], from: '2023-01-01', value: 0.05 }],
  });
  const market = (site) => totalOf(acme, at(site, { measures: ['emissions.co2eMarket'] }));
  expect([await market('Leeds'), await market('Berlin')]).toEqual([1, 0.1]);
});

test("a merge keeps the kept name's rule, and undoing it gives each its own again", async () => {
  const { book, revision, indicators, locations } = await acme(carbonApi.book, {});
  const merges = [
    ['indicator', indicators, 'Power', 'Electricity'],
    ['location', locations, 'Berlin', 'Depot'],
  ].map(([kind, all, ...names]) => {
    const [id, into] = names.map((wanted) => all.find(({ name }) => name === wanted).id);
    return { params: { kind, id }, body: { into } };
  });
  for (const merge of merges) await acme(catalogueApi.merge, merge);
  expect(await totalOf(acme, at('Plant'))).toBe(0.20705);
  await acme(carbonApi.changeBook, {
    body: { revision, change: (await acme(carbonApi.book, {})).book },
  });
  for (const { params } of merges) await acme(catalogueApi.undoMerge, { params });

  const after = (await acme(carbonApi.book, {})).book;
  for (const part of ['rules', 'sites', 'contracts'])
    expect(new Set(after[part])).toEqual(new Set(book[part]));
});
