import { afterAll, beforeAll, expect, test } from 'vitest';
import { carbonApi } from '../../app/contract/carbon';
import { decide, GRID, openActivity, ownFactor, proposal, used, whose } from './support/carbon';
import { ask, drill, during, organisationWith, rowsOf, totalOf, where } from './support/query';
import { startServer } from './support/server';

const near = (value) => expect.closeTo(value, 8);
const at = (site, more = {}) => ({
  measures: ['emissions.co2e'],
  filters: [where('esg.location', 'equals', site)],
  ...more,
});
const gas = (Location, Method, kwh, Date, End_Date) =>
  used('Gas', kwh, 'kWh', Date, { Location, Method, End_Date });
const year = (Location) =>
  used('Electricity', 36_600, 'kWh', '2024-01-01', { End_Date: '2024-12-31', Location });
const paid = (Date, Location) =>
  used('Ledger', 100, 'GBP', Date, { Location, Category: 'GAS', Method: 'spend' });

// At a kilogram for each kWh and each pound, a total in tonnes is a thousandth of what counts.
const FACTORS = [
  ownFactor('Gas', 'kWh', 1, { scope: 1 }),
  ownFactor('Gas spend', 'GBP', 1, { scope: 1 }),
  ownFactor('German grid', 'kWh', 0.4, { scope: 2 }),
];
const RULES = [
  ['Gas', 'Gas'],
  ['Ledger', 'Gas spend', { ...whose('esg.category', 'GAS'), source: 'Natural gas' }],
  ['Electricity', GRID],
];

let server;
let acme;
beforeAll(async () => {
  server = await startServer({ now: '2026-03-10T12:00:00Z' });
  acme = await organisationWith(server, [
    gas('Leeds', 'metered', 1000, '2024-01-01', '2024-01-10'),
    gas('Leeds', 'billed', 3410, '2024-01-01', '2024-01-31'),
    gas('Leeds', 'estimate', 6000, '2024-01-01', '2024-02-29'),
    paid('2024-01-20', 'Leeds'),
    paid('2024-02-10', 'Leeds'),
    // Monthly figures, dated on the first.
    ...[3100, 2900, 3100].map((kwh, month) => gas('York', 'metered', kwh, `2024-0${month + 1}-01`)),
    gas('York', 'billed', 3000, '2024-03-17', '2024-04-15'),
    gas('Hull', 'billed', 3100, '2024-01-01', '2024-01-31'),
    gas('Hull', 'billed', 6200, '2024-03-01', '2024-03-31'),
    paid('2024-03-05'),
    ...['Bath', 'Berlin', 'Ely'].map(year),
  ]);
  await decide(acme, { factors: FACTORS, rules: RULES });
});
afterAll(() => server.stop());

test('one source counts for each site and day: metered, billed, spend, estimate', async () => {
  const byMethod = { dimensions: ['emissions.method'] };
  const result = await ask(acme, at('Leeds', byMethod));
  expect(await rowsOf(acme, at('Leeds', byMethod))).toEqual([
    ['estimate', 2.8],
    ['billed', 2.31],
    ['metered', 1],
    ['spend', 0.1],
  ]);
  expect(result.emissions.estimatedPercent).toEqual(near((100 * 2.8) / 6.21));
  // Money is no energy, so the estimate keeps the day of the payment.
  expect(await totalOf(acme, at('Leeds', { measures: ['emissions.energy'] }))).toBe(6210);
  expect(await totalOf(acme, at('York'))).toBe(9.1 + 1.5);
});

test('the other sources reconcile against it', async () => {
  const { items, unsited } = await acme(carbonApi.listReconciled, { query: { search: 'Leeds' } });
  const pair = (counted, other) =>
    items.find((one) => one.counted.method === counted && one.other.method === other);
  expect(pair('metered', 'billed')).toMatchObject({
    ...{ source: 'Natural gas', from: '2024-01-01', to: '2024-01-10', differencePercent: near(10) },
    ...{ counted: { amount: 1000 }, other: { amount: 1100 } },
  });
  expect(pair('billed', 'spend')).toMatchObject({ price: near(100 / 2310) });
  expect(unsited).toEqual(['Natural gas']);
});

test('a gap is filled on request, flagged, and leads to the rows that it rests on', async () => {
  const monthly = at('Hull', { dimensions: ['esg.date.month'] });
  expect(await totalOf(acme, monthly)).toBe(9.3);
  await decide(acme, { settings: { estimateGaps: true } });
  // 100 a day before February and 200 after it. York has reported until 15 April.
  expect(await rowsOf(acme, monthly)).toEqual([
    ['Jan 2024', 3.1],
    ['Feb 2024', near(29 * 0.15)],
    ['Mar 2024', 6.2],
    ['Apr 2024', near(15 * 0.2)],
  ]);
  expect((await ask(acme, monthly)).emissions.estimatedPercent).toEqual(near((100 * 7.35) / 16.65));
  const { items, labels } = await drill(
    acme,
    at('Hull', { timeDimensions: during(['2024-02-01', '2024-02-29']) }),
  );
  expect(items.map((one) => [one.row, one.labels[labels.indexOf('Method')]])).toEqual([
    [11, 'estimate'],
    [12, 'estimate'],
  ]);

  await decide(acme, { sites: [{ name: 'Hull', closed: '2024-03-31' }] });
  expect(await totalOf(acme, monthly)).toEqual(near(13.65));
});

test('a site counts for its share, between its dates, and never silently by a UK factor', async () => {
  const [bath, ely] = [
    { name: 'Bath', share: 50, floorArea: 2000 },
    { name: 'Ely', opened: '2024-07-01', floorArea: 500 },
  ];
  const berlin = { name: 'Berlin', country: 'DE', ukFactors: 'exceptGrid' };
  await decide(acme, { sites: [bath, ely, berlin] });
  expect(await totalOf(acme, at('Bath'))).toEqual(near(18.3 * 0.20705));
  expect(await totalOf(acme, at('Ely'))).toEqual(near(18.4 * 0.20705));
  expect(await openActivity(acme, { state: 'leftOut' })).toMatchObject([
    { amount: 18_200, problem: 'outside' },
  ]);
  expect(await totalOf(acme, at('Berlin'))).toBeNull();
  expect(await openActivity(acme)).toMatchObject([
    { problem: 'abroad', message: expect.stringContaining('Germany') },
  ]);

  await decide(acme, { rules: [['Electricity', 'German grid', { country: 'DE' }], ...RULES] });
  expect(await totalOf(acme, at('Berlin'))).toEqual(near(36.6 * 0.4));
  const numerator = {
    member: 'emissions.co2e',
    filters: [where('emissions.floorArea', 'measureFilter')],
  };
  const intensity = await ask(acme, {
    measures: [{ numerator, denominator: 'emissions.floorArea', rate: true }],
  });
  expect(intensity.measures[0]).toMatchObject({
    unit: 'tCO2e/m2',
    total: near((36.7 * 0.20705) / (1000 + 250)),
  });
});

test("a site's own contract comes before one for all, and certificates go where they count", async () => {
  const contracts = [{ value: 0.1 }, { at: ['Berlin'] }, { kwh: 1_000_000, from: '2024-12-01' }];
  await decide(acme, { contracts });
  const market = (site) => totalOf(acme, at(site, { measures: ['emissions.co2eMarket'] }));
  expect([await market('Berlin'), await market('Ely')]).toEqual([0, near(15.3 * 0.1)]);
  expect((await acme(carbonApi.certificatesUsed, {})).items[0].kwh).toEqual(near(3100 + 1550));
  await expect(
    decide(acme, { contracts: [{}, { name: 'Other', from: '2024-12-31', to: '2025-06-30' }] }),
  ).rejects.toThrow('same days');
});

test('a user with restrictions sees only their own, and changes nothing', async () => {
  const { locations } = await acme(carbonApi.book, {});
  const ely = locations.find(({ name }) => name === 'Ely');
  const local = await acme.addUser({
    roles: ['admin-portal-access', 'manage_datasets_read', 'manage_datasets_write'],
    restrictions: { location: ['Ely'] },
  });
  expect(await local(carbonApi.book, {})).toMatchObject({
    editable: false,
    locations: [ely],
    book: { sites: [{ location: ely.id }] },
  });
  expect(await local(carbonApi.listReconciled, { query: {} })).toEqual({
    items: [],
    total: 0,
    unsited: [],
  });
  const request = await proposal(acme, { sites: [] });
  for (const call of [carbonApi.previewChange, carbonApi.changeBook])
    await expect(local(call, request)).rejects.toMatchObject({ status: 403 });
});
