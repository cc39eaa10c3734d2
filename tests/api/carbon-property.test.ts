import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { FULL } from '../support/full';
import { decide, GRID, used } from './support/carbon';
import { drill, during, organisationWith, totalOf, where } from './support/query';
import { startServer } from './support/server';

const DAY = 86_400_000;
const iso = (day) => new Date(Date.UTC(2023, 9, 1) + day * DAY).toISOString().slice(0, 10);
const KG = { 2023: 0.207074289, 2024: 0.20705, 2025: 0.177 };
const IN_KWH = { kWh: 1, MWh: 1000, Wh: 0.001, GJ: 1000 / 3.6 };
const SITES = ['A', 'B', 'C'];
const WAYS = ['whole', 'days', 'sites', 'units'];
const [CONTRACT, OPENED] = [{ from: '2024-03-10', to: '2025-01-20', value: 0.05 }, '2023-11-05'];

const bills = fc.sample(
  fc.noBias(
    fc.record({
      first: fc.integer({ min: 0, max: 600 }),
      length: fc.integer({ min: 2, max: 200 }),
      daily: fc.integer({ min: 1, max: 5000 }),
      cut: fc.integer({ min: 1, max: 99 }),
      site: fc.constantFrom(...SITES),
      unit: fc.constantFrom('MWh', 'Wh', 'GJ'),
    }),
  ),
  { seed: 6, numRuns: 40 },
);

/** The same use, written down in each of the ways. */
function rowsOf({ first, length, daily, cut, site, unit }) {
  const row = (Category, from, days, kwh, Location = site, Data_Unit = 'kWh') =>
    used('Electricity', (kwh / IN_KWH[Data_Unit]).toFixed(10), Data_Unit, iso(from), {
      End_Date: iso(from + days - 1),
      Category,
      Location,
    });
  const [all, early] = [daily * length, 1 + (cut % (length - 1))];
  const part = (all * cut) / 100;
  return [
    row('whole', first, length, all),
    row('days', first, early, daily * early),
    row('days', first + early, length - early, daily * (length - early)),
    row('sites', first, length, part),
    row('sites', first, length, all - part, SITES[(SITES.indexOf(site) + 1) % 3]),
    row('units', first, length, part),
    row('units', first, length, all - part, site, unit),
  ];
}

/** The reference takes each bill one day at a time. */
const RATES = {
  'emissions.co2e': (date) => KG[date.slice(0, 4)] / 1000,
  'emissions.co2eMarket': (date) =>
    (date >= CONTRACT.from && date <= CONTRACT.to ? CONTRACT.value : KG[date.slice(0, 4)]) / 1000,
  'emissions.energy': () => 1,
};
const expected = (measure, [from, to]) =>
  bills
    .flatMap(({ first, length, daily }) =>
      Array.from({ length }, (_, at) => [iso(first + at), daily]),
    )
    .filter(([date]) => date >= from && date <= to && date >= OPENED)
    .reduce((sum, [date, kwh]) => sum + kwh * 0.7 * RATES[measure](date), 0);

let server;
let acme;
beforeAll(async () => {
  server = await startServer({ now: '2026-03-10T12:00:00Z' });
  acme = await organisationWith(server, bills.flatMap(rowsOf));
  const sites = SITES.map((name) => ({ name, share: 70, opened: OPENED }));
  await decide(acme, { rules: [['Electricity', GRID]], sites, contracts: [CONTRACT] });
});
afterAll(() => server.stop());

const agree = (actual, wanted) =>
  expect(Math.abs((actual ?? 0) - wanted)).toBeLessThanOrEqual(1e-8 * Math.max(1, wanted));
const figures = fc.tuple(
  fc.constantFrom(...Object.keys(RATES)),
  fc
    .tuple(fc.integer({ min: 0, max: 700 }), fc.integer({ min: 0, max: 400 }))
    .map(([from, days]) => [iso(from), iso(from + days)]),
);
const RUNS = { seed: 6, numRuns: FULL ? 100 : 12 };

test('splitting a record by days, sites or units never changes a total', async () => {
  await fc.assert(
    fc.asyncProperty(figures, async ([measure, range]) => {
      for (const way of WAYS) {
        const filters = [where('esg.category', 'equals', way)];
        agree(
          await totalOf(acme, { measures: [measure], timeDimensions: during(range), filters }),
          expected(measure, range),
        );
      }
    }),
    RUNS,
  );
});

test('the rows behind any figure add up to it', async () => {
  await fc.assert(
    fc.asyncProperty(figures, fc.constantFrom(...SITES), async ([measure, range], site) => {
      const query = {
        measures: [measure],
        timeDimensions: during(range),
        filters: [where('esg.location', 'equals', site)],
      };
      const { items, total } = await drill(acme, query);
      expect(items).toHaveLength(total);
      agree(
        await totalOf(acme, query),
        items.reduce((sum, { co2e, kwh, share = 1 }) => sum + (kwh ?? co2e) * share, 0),
      );
    }),
    RUNS,
  );
});
