import { labelledRows } from 'tessera-esg/registry';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { carbonApi } from '../../app/contract/carbon';
import { queryApi } from '../../app/contract/query';
import lineage from '../../widgets/emissions_lineage/definition';
import { workingsOf } from '../../widgets/emissions_lineage/workings';
import {
  decide,
  DIESEL,
  GAS,
  GRID,
  openActivity,
  ownFactor,
  proposal,
  used,
  whose,
} from './support/carbon';
import { ask, drill, during, organisationWith, rowsOf, totalOf, where } from './support/query';
import { startServer } from './support/server';

// The factors are those of the published files, in kg: the grid's 0.207074289, 0.20705 and 0.177
// for 2023 to 2025, and for 2024 gas 0.1829 (gross) and 0.20264 (net), and diesel 2.51279.

const named = (id, more = {}) => ({ Emission_Factor_Aggregated_Id: id, ...more });
const of = (indicator, more = {}, measure = 'emissions.co2e') => ({
  measures: [measure],
  filters: [where('esg.kpi', 'equals', indicator)],
  ...more,
});
const near = (value) => expect.closeTo(value, 8);

let server;
let acme;
beforeAll(async () => {
  server = await startServer({ now: '2026-12-10T12:00:00Z' });
  const trip = (Category, Data) => used('Expenses', Data, 'km', '2024-05-02', { Category });
  const rows = [
    ...[2023, 2024, 2025].map((year) => used('Electricity', 10_000, 'kWh', `${year}-06-15`)),
    used('Billed electricity', 3100, 'kWh', '2024-12-17', named(GRID, { End_Date: '2025-01-16' })),
    used('Plant', 10, 'MWh', '2025-06-15', named(GRID)),
    used('Water', 5000, 'l', '2024-06-15', named(GRID)),
    used('Next year', 1000, 'kWh', '2026-02-01', named(GRID)),
    used('Long ago', 1000, 'kWh', '2021-02-01', named(GRID)),
    used('Mistyped', 1000, 'kWh', '2024-02-01', named('7_400')),
    used('Gas', 1000, 'kWh'),
    used('Gas', 100, 'm3'),
    used('Gas net CV', 1000, 'kWh', '2024-06-15', named(GAS)),
    used('Diesel', 1000, 'l'),
    ...[trip('Rail', 3000), trip('Taxi', 100), trip('Private', 50)],
  ];
  acme = await organisationWith(server, rows, { settings: { fiscalYearStart: '04-01' } });
});
afterAll(() => server.stop());

describe('before any rule', () => {
  test('E4: activity without a factor is listed, largest first, and is never zero', async () => {
    const result = await ask(acme, of('Electricity'));
    expect(result.measures[0].total).toBeNull();
    expect(result.emissions).toEqual({ uncalculated: ['Electricity'] });
    const [first, second] = await openActivity(acme);
    expect(first).toMatchObject({ indicator: { name: 'Electricity' }, amount: 30_000, records: 3 });
    expect(first).toMatchObject({ problem: 'noFactor', suggestion: { factor: GRID } });
    expect(second).toMatchObject({ indicator: { name: 'Diesel' }, suggestion: { factor: DIESEL } });
  });

  test('E2: a bill is spread over its days, each with the factor of its own year', async () => {
    const byMonth = { dimensions: ['esg.date.month'] };
    expect(await rowsOf(acme, of('Billed electricity', byMonth))).toEqual([
      ['Dec 2024', 0.310575],
      ['Jan 2025', 0.2832],
    ]);
    expect((await drill(acme, of('Billed electricity'))).items).toMatchObject([
      { row: 5, date: '2024-12-17', endDate: '2024-12-31', value: 1500, factor: 0.20705 },
      { row: 5, date: '2025-01-01', endDate: '2025-01-16', value: 1600, factor: 0.177 },
    ]);
  });

  test('E3: a unit of the same kind converts, and another is refused by name', async () => {
    expect(await totalOf(acme, of('Plant'))).toBe(1.77);
    expect(await totalOf(acme, of('Water'))).toBeNull();
    const message = expect.stringMatching(/is per kWh, but the records are in l\./);
    expect(await openActivity(acme, { search: 'Water' })).toMatchObject([{ message }]);
    await expect(decide(acme, { rules: [['Water', GAS]] })).rejects.toMatchObject({ message });
  });

  test('the newest set stands in for a later year, saying so, and for no earlier one', async () => {
    const { measures, emissions } = await ask(acme, of('Next year'));
    expect(measures[0].total).toBe(0.177);
    expect(emissions.standIns).toMatchObject([{ year: 2026, setYear: 2025 }]);
    expect(await totalOf(acme, of('Long ago'))).toBeNull();
    expect(await openActivity(acme, { search: 'Long ago' })).toMatchObject([{ problem: 'noYear' }]);
    expect(await openActivity(acme, { search: '7_400' })).toMatchObject([{ problem: 'unknown' }]);
  });
});

describe('with the suggestions accepted', () => {
  beforeAll(() =>
    acme(carbonApi.acceptSuggestions, { body: { indicators: ['Electricity', 'Gas', 'Diesel'] } }),
  );

  test("E1: the factor is that of the activity's year", async () => {
    const result = await ask(acme, of('Electricity', { dimensions: ['esg.factorSet'] }));
    expect(labelledRows(result)).toEqual([
      [expect.stringContaining('2023'), expect.closeTo(2.07074, 5)],
      [expect.stringContaining('2024'), 2.0705],
      [expect.stringContaining('2025'), 1.77],
    ]);
    expect(result.emissions).toEqual({ factorsBy: 'activityDate' });
  });

  test('gas takes the factor of its own unit and calorific value, and fuel has its kWh', async () => {
    expect(await totalOf(acme, of('Gas'))).toEqual(near(0.1829 + 0.204542));
    expect(await totalOf(acme, of('Gas net CV'))).toBe(0.20264);
    expect(await rowsOf(acme, of('Diesel', { dimensions: ['esg.scope'] }))).toEqual([
      ['Scope 1', 2.51279],
    ]);
    const energy = of('Diesel', {}, 'emissions.energy');
    expect(await totalOf(acme, energy)).toBeCloseTo(2512.79 / 0.23902, 1);
    expect((await drill(acme, energy)).items).toMatchObject([
      { value: 1000, kwh: expect.closeTo(10_513, 0) },
    ]);
  });

  test('the lineage gives activity, factor, source and version', async () => {
    const query = of('Billed electricity', { dimensions: ['esg.kpi', 'esg.sector', 'esg.scope'] });
    const sources = (await ask(acme, query)).groupings[0].categories;
    const factors = await ask(acme, lineage.queries(query, {}).factors);
    expect(workingsOf(factors, sources[0], sources)).toMatchObject([
      {
        kind: 'product',
        activity: '1,500 kWh',
        factor: '0.20705 kgCO2e/kWh',
        origin: {
          name: expect.stringContaining('Electricity'),
          set: expect.stringMatching(/UK government.* 2024 \(version 1\.1\)/),
        },
      },
      { kind: 'product', activity: '1,600 kWh', factor: '0.177 kgCO2e/kWh' },
    ]);
  });

  test('E5: a renewable contract leaves the location-based figure, and makes the other 0', async () => {
    await decide(acme, { contracts: [{}] });
    const measures = ['emissions.co2e', 'emissions.co2eMarket'];
    const inYear = (year) =>
      of('Electricity', { measures, timeDimensions: during([`${year}-01-01`, `${year}-12-31`]) });
    expect(await rowsOf(acme, inYear(2024))).toEqual([[2.0705, 0]]);
    expect(await rowsOf(acme, inYear(2025))).toEqual([[1.77, 1.77]]);
    const market = await ask(acme, { ...inYear(2025), measures: [measures[1]] });
    expect(market.emissions.fallback).toBe(true);
  });

  test('a change shows its difference first, and then makes a new data version', async () => {
    const request = await proposal(acme, { settings: { factorsBy: 'reportingYear' } });
    const { years, location } = await acme(carbonApi.previewChange, request);
    // The January days of the bill move from 2025's factor to that of the year from April 2024.
    const moved = (1600 * (0.20705 - 0.177)) / 1000;
    expect(location.after - location.before).toEqual(near(moved));
    expect(years.filter(({ market }) => !market)).toMatchObject([{ year: 2024, scope: 2 }]);
    const all = { measures: ['emissions.co2e'] };
    expect(await totalOf(acme, all)).toEqual(near(location.before));

    const before = await acme(queryApi.version, {});
    expect((await acme(carbonApi.changeBook, request)).dataVersion).toBe(before.dataVersion + 1);
    const after = await ask(acme, all);
    expect(after.measures[0].total).toEqual(near(location.after));
    expect(after.emissions.factorsBy).toBe('reportingYear');
    await expect(acme(carbonApi.changeBook, request)).rejects.toMatchObject({ status: 409 });
  });

  test('rules pick a factor by a column, or leave rows out with a reason', async () => {
    const values = await openActivity(acme, { search: 'Expenses', by: 'esg.category' });
    expect(values.map(({ value, amount }) => [value, amount])).toEqual([
      ['Rail', 3000],
      ['Taxi', 100],
      ['Private', 50],
    ]);
    await decide(acme, {
      factors: [
        ownFactor('Train', 'pkm', 0.04, { scope3Category: 6 }),
        ownFactor('Car', 'mi', 0.3),
      ],
      rules: [
        ['Expenses', 'Train', whose('esg.category', 'Rail')],
        ['Expenses', null, { ...whose('esg.category', 'Private'), reason: 'Not for work' }],
        ['Expenses', 'Car', { scope3Category: 7 }],
      ],
    });
    expect(
      await rowsOf(acme, of('Expenses', { dimensions: ['emissions.scope3Category'] })),
    ).toEqual([
      ['6. Business travel', 0.12],
      ['7. Employee commuting', near(0.03 / 1.609344)],
    ]);
    expect(await openActivity(acme, { state: 'leftOut' })).toMatchObject([
      { amount: 50, message: 'Not for work' },
    ]);
    await expect(decide(acme, { rules: [['Expenses', null]] })).rejects.toThrow('Give a reason');
  });

  test('category 3 is derived once it is turned on', async () => {
    await decide(acme, { settings: { deriveUpstream: true, factorsBy: 'activityDate' } });
    // 2025: 0.0459 and 0.00397 upstream, and 0.01853 lost.
    expect(await rowsOf(acme, of('Plant', { dimensions: ['emissions.scope3Category'] }))).toEqual([
      ['(none)', 1.77],
      ['3. Fuel- and energy-related activities', near(0.459 + 0.0397 + 0.1853)],
    ]);
    expect(await totalOf(acme, of('Plant', {}, 'emissions.energy'))).toBe(10_000);
  });
});
