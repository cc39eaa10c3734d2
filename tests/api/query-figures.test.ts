import { labelledRows } from 'tessera-esg/registry';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { catalogueApi } from '../../app/contract/catalogue';
import { queryApi } from '../../app/contract/query';
import { ask, drill, during, organisationWith, rowsOf, totalOf, where } from './support/query';
import { startServer } from './support/server';

let server;
beforeAll(async () => {
  server = await startServer({ now: '2026-03-10T12:00:00Z' });
});
afterAll(() => server.stop());

const data = (query = {}) => ({ measures: ['esg.data'], ...query });
const named = (name) => ({ member: 'esg.data', filters: [where('esg.kpi', 'equals', name)] });

async function edit(client, name, change) {
  const { items } = await client(catalogueApi.listIndicators, { query: {} });
  const { id, ...indicator } = items.find((one) => one.name === name);
  return client(catalogueApi.updateIndicator, {
    params: { id },
    body: { ...indicator, ...change },
  });
}

test('Q1: a ratio divides the sums of its sides', async () => {
  const acme = await organisationWith(server, [
    { Indicator: 'Passed', Location: 'A', Data: 9 },
    { Indicator: 'Tested', Location: 'A', Data: 10 },
    { Indicator: 'Passed', Location: 'B', Data: 10 },
    { Indicator: 'Tested', Location: 'B', Data: 990 },
    { Indicator: 'Rate', Location: 'A', Data: 90, Data_Unit: '%' },
    { Indicator: 'Rate', Location: 'B', Data: 1.01, Data_Unit: '%' },
  ]);
  const { id } = await edit(acme, 'Rate', {
    aggregation: 'ratio',
    numerator: 'Passed',
    denominator: 'Tested',
  });
  const ways = [
    { member: 'esg.data', indicator: id },
    named('Rate'),
    { member: 'esg.data', indicator: id, filters: [where('esg.unit', 'equals', '%')] },
    { numerator: named('Passed'), denominator: named('Tested') },
  ];
  for (const measure of ways) {
    const result = await ask(acme, { measures: [measure], dimensions: ['esg.location'] });
    expect(result.measures[0]).toMatchObject({ total: 1.9, unit: '%', additive: false });
    expect(labelledRows(result)).toEqual([
      ['A', 90],
      ['B', expect.closeTo(1.010101, 6)],
    ]);
  }
  expect(await rowsOf(acme, { measures: [ways[0]], dimensions: ['esg.kpi'] })).toEqual([
    ['Rate', 1.9],
  ]);
  expect(await rowsOf(acme, data({ dimensions: ['esg.kpi'] }))).toEqual([
    ['Tested', 1000],
    ['Passed', 19],
    ['Rate', 1.9],
  ]);
  expect((await drill(acme, { measures: [ways[0]] })).total).toBe(4);
});

test("Q2: a level is each series' last value, then added, and its average in a ratio", async () => {
  const months = ['2024-01-31', '2024-02-29', '2024-03-31'];
  const acme = await organisationWith(
    server,
    months.flatMap((Date, at) => [
      { Date, Indicator: 'Headcount', Location: 'A', Data: 100 + 10 * at },
      { Date, Indicator: 'Headcount', Location: 'B', Data: 50 },
      { Date, Indicator: 'Power', Location: 'A', Data: 1600, Data_Unit: 'kWh' },
    ]),
    { meanings: { Headcount: { aggregation: 'level', unit: null } } },
  );
  const measures = [named('Headcount')];
  expect(await rowsOf(acme, { measures, dimensions: ['esg.date.quarter'] })).toEqual([
    ['2024 Q1', 170],
  ]);
  const monthly = await ask(acme, { measures, dimensions: ['esg.date.month'] });
  expect(monthly.rows.map(({ values }) => values[0])).toEqual([150, 160, 170]);
  expect(monthly.measures[0]).toMatchObject({ total: 170, additive: false });

  // 4,800 kWh over 110 + 50 people.
  const each = await ask(acme, {
    measures: [{ numerator: named('Power'), denominator: named('Headcount') }],
  });
  expect(each.measures[0]).toMatchObject({
    total: 30,
    unit: 'kWh/Headcount',
    title: 'Power per Headcount',
  });
});

test('in an average, a site that opens or closes counts for its months, and one that reports seldom for all', async () => {
  const staff = (Location, Data, months) =>
    months.map((month) => ({
      Date: `2024-${String(month).padStart(2, '0')}-28`,
      Indicator: 'Headcount',
      Location,
      Data,
    }));
  const acme = await organisationWith(
    server,
    [
      ...staff('All year', 1000, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]),
      ...staff('Opens in July', 200, [7, 8, 9, 10, 11, 12]),
      ...staff('Closes in March', 80, [1, 2, 3]),
      ...staff('Quarterly', 3, [3, 6, 9, 12]),
      ...staff('Yearly', 7, [12]),
      { Indicator: 'Power', Data: 11300, Data_Unit: 'kWh' },
    ],
    { meanings: { Headcount: { aggregation: 'level', unit: null } } },
  );
  // Over 1,000 + 100 + 20 + 3 + 7 people.
  const measures = [{ numerator: named('Power'), denominator: named('Headcount') }];
  expect(await totalOf(acme, { measures })).toBe(10);
});

test('means, medians and shares are taken over the records, for the total and Other too', async () => {
  const figures = { A: [100], B: [1, 2, 3], C: [10] };
  const rows = (Indicator) =>
    Object.entries(figures).flatMap(([Location, all]) =>
      all.map((Data, at) => ({ Indicator, Location, Data, Date: `2024-01-0${at + 1}` })),
    );
  const answers = ['yes', 'no', 'no', 'no'].map((Data, at) => ({
    Indicator: 'Audited',
    Data_Type: 'binary',
    Data,
    Date: `2024-01-0${at + 1}`,
  }));
  const acme = await organisationWith(server, [...rows('Mean'), ...rows('Median'), ...answers], {
    meanings: {
      Mean: { aggregation: 'mean' },
      Median: { aggregation: 'median' },
      Audited: { aggregation: 'share' },
    },
  });
  const top = (name) =>
    ask(acme, { measures: [named(name)], dimensions: [{ member: 'esg.location', top: 1 }] });
  const [mean, median] = [await top('Mean'), await top('Median')];
  expect(labelledRows(mean)).toEqual([
    ['A', 100],
    ['Other', 4],
  ]);
  expect(mean.measures[0]).toMatchObject({ total: 23.2, additive: false });
  expect(labelledRows(median)).toEqual([
    ['A', 100],
    ['Other', 2.5],
  ]);
  expect(median.measures[0].total).toBe(3);
  expect((await ask(acme, { measures: [named('Audited')] })).measures[0]).toMatchObject({
    total: 25,
    unit: '%',
  });

  const mixed = await ask(acme, data({ filters: [where('esg.kpi', 'equals', 'Mean', 'Median')] }));
  expect(mixed.measures[0]).toMatchObject({ total: null, totalReason: 'mixedMeanings' });
  expect(mixed.rows).toEqual([{ at: [], values: [null], reasons: ['mixedMeanings'] }]);
});

test('Q5: units of one kind convert, and different kinds never add up', async () => {
  const acme = await organisationWith(server, [
    { Indicator: 'Power', Data: 1000, Data_Unit: 'kWh' },
    { Indicator: 'Heat', Data: 2, Data_Unit: 'MWh' },
    { Indicator: 'Diesel', Data: 500, Data_Unit: 'l' },
  ]);
  const [column] = (await ask(acme, data())).measures;
  expect(column).toMatchObject({ total: null, totalReason: 'mixedUnits', unit: null });
  const split = {};
  for (const { unit, filter } of column.mixedUnits)
    split[unit] = await totalOf(acme, data({ filters: [filter] }));
  expect(split).toEqual({ kWh: 3000, l: 500 });

  const byUnit = await ask(acme, data({ dimensions: ['esg.unit'] }));
  expect(labelledRows(byUnit)).toEqual([
    ['kWh', 3000],
    ['l', 500],
  ]);
  expect(byUnit.rows.map(({ units }) => units)).toEqual([['kWh'], ['l']]);
  expect(await totalOf(acme, data({ filters: [where('esg.unit', 'equals', 'kWh')] }))).toBe(1000);
  expect((await ask(acme, { measures: [named('Heat')] })).measures[0]).toMatchObject({
    total: 2,
    unit: 'MWh',
  });
  // 2024 gives diesel 2.51279 kg a litre and 0.23902 kg a kWh.
  const energy = await totalOf(acme, { measures: ['emissions.energy'] });
  expect(energy).toBeCloseTo(3000 + (500 * 2.51279) / 0.23902, 2);
});

test('emissions are value times factor in tonnes, and null without a factor', async () => {
  const factor = (Emission_Factor, Emission_Factor_Unit) => ({
    Emission_Factor,
    Emission_Factor_Unit,
  });
  const acme = await organisationWith(server, [
    {
      Indicator: 'Power',
      Data: 2,
      Data_Unit: 'MWh',
      Scope: 2,
      Company: 'North',
      ...factor(0.20705, 'kgCO2e/kWh'),
    },
    { Indicator: 'Heat', Data: 36, Data_Unit: 'GJ', Scope: 2, ...factor(170, 'gCO2e/kWh') },
    { Indicator: 'Leaks', Data: 300, Data_Unit: 'kgCO2e', Scope: 1 },
    { Indicator: 'Water', Data: 5, Data_Unit: 'm3' },
  ]);
  const result = await ask(acme, {
    measures: ['emissions.co2e', 'esg.count'],
    dimensions: ['esg.kpi'],
  });
  expect(labelledRows(result)).toEqual([
    ['Heat', 1.7, 1],
    ['Power', 0.4141, 1],
    ['Leaks', 0.3, 1],
    ['Water', null, 1],
  ]);
  expect(result.measures[0]).toEqual({
    title: 'Emissions',
    unit: 'tCO2e',
    goodDirection: 'down',
    additive: true,
    total: 2.4141,
  });
  const measures = ['emissions.co2e'];
  expect(await rowsOf(acme, { measures, dimensions: ['emissions.scope'] })).toEqual([
    ['Scope 2', 2.1141],
    ['Scope 1', 0.3],
  ]);
  expect(
    await totalOf(acme, { measures, filters: [where('esg.kpi', 'equals', 'Water')] }),
  ).toBeNull();
  const { items, labels } = await drill(acme, {
    measures,
    filters: [where('esg.company', 'equals', 'North')],
  });
  expect(labels).toEqual(['Company', 'Scope']);
  expect(items).toMatchObject([
    {
      row: 2,
      fileName: 'data.csv',
      uploadedBy: expect.stringMatching(/^Test User \d+$/),
      value: 2,
      unit: 'MWh',
      factor: 0.20705,
      co2e: 0.4141,
      labels: ['North', 'Scope 2'],
    },
  ]);
});

test('a figure in tonnes adds to emissions only while its indicator counts as emissions', async () => {
  const row = (Indicator, Data) => ({ Date: '2024-01-01', Indicator, Data, Data_Unit: 'tCO2e' });
  const acme = await organisationWith(server, [
    row('Fleet', 4),
    row('Boilers', 7),
    row('Total emissions', 11),
  ]);
  const query = { measures: ['emissions.co2e'] };
  expect(await totalOf(acme, query)).toBe(11);
  await edit(acme, 'Fleet', { code: null });
  expect(await totalOf(acme, query)).toBe(7);
});

test('comparisons never add across their sets, and a zero divisor says so', async () => {
  const acme = await organisationWith(server, [
    {
      Location: 'A',
      Data: 0,
      Comparison_Data: 5,
      Comparison_Data_Set: 'Budget',
      Target: 4,
      Gender: 'Male',
    },
    { Location: 'B', Data: 8, Comparison_Data: 6, Comparison_Data_Set: 'Budget', Gender: 'Female' },
    {
      Location: 'C',
      Data: 1,
      Comparison_Data: 70,
      Comparison_Data_Set: 'Benchmark',
      Gender: 'Female',
    },
  ]);
  const result = await ask(acme, { measures: ['esg.refData'], dimensions: ['esg.comparisonSet'] });
  expect(labelledRows(result)).toEqual([
    ['Benchmark', 70],
    ['Budget', 11],
  ]);
  expect(result.measures[0]).toMatchObject({ total: null, totalReason: 'mixedComparisons' });
  expect(await rowsOf(acme, { measures: ['esg.target', 'esg.male', 'esg.female'] })).toEqual([
    [4, 0, 9],
  ]);
  const { measures } = await ask(acme, {
    measures: [{ numerator: 'esg.female', denominator: 'esg.male' }],
  });
  expect(measures[0]).toMatchObject({ total: null, totalReason: 'zeroDivisor' });
});

test('a period counts by its share of days, and a level or a mean holds through it', async () => {
  const year = { Date: '2023-01-01', End_Date: '2023-12-31' };
  const acme = await organisationWith(
    server,
    [
      {
        ...year,
        Indicator: 'Gas',
        Data: 730,
        Data_Unit: 'kWh',
        Emission_Factor: 0.5,
        Emission_Factor_Unit: 'kgCO2e/kWh',
      },
      { ...year, Indicator: 'Staff', Data: 40 },
      { ...year, Indicator: 'Score', Data: 7 },
    ],
    { meanings: { Staff: { aggregation: 'level' }, Score: { aggregation: 'mean' } } },
  );
  const measures = [named('Gas'), named('Staff'), named('Score'), 'emissions.co2e', 'esg.count'];
  const result = await ask(acme, { measures, dimensions: ['esg.date.quarter'] });
  expect(labelledRows(result)).toEqual([
    ['2023 Q1', 180, 40, 7, 0.09, 3],
    ['2023 Q2', 182, 40, 7, 0.091, 3],
    ['2023 Q3', 184, 40, 7, 0.092, 3],
    ['2023 Q4', 184, 40, 7, 0.092, 3],
  ]);
  expect(result.measures.map(({ total }) => total)).toEqual([730, 40, 7, 0.365, 3]);

  const gas = (query) => totalOf(acme, { measures: [named('Gas')], ...query });
  expect(await gas({ timeDimensions: during(['2023-12-22', '2024-06-30']) })).toBe(20);
  expect(await gas({ filters: [result.groupings[0].categories[1].filter] })).toBe(182);
  expect(
    await gas({ filters: [where('esg.date', 'notInDateRange', '2023-02-01', '2023-02-28')] }),
  ).toBe(674);
  expect(await rowsOf(acme, { measures: [named('Gas')], dimensions: ['esg.date.auto'] })).toEqual([
    ['2023', 730],
  ]);
});

test('a renamed indicator keeps its charts and filters, and a new meaning acts at once', async () => {
  const acme = await organisationWith(
    server,
    [
      { Indicator: 'Uptake', Location: 'A', Data: 0.25 },
      { Indicator: 'Uptake', Location: 'B', Data: 0.5 },
    ],
    { meanings: { Uptake: { unit: null, percentScale: 'points' } } },
  );
  const filtered = data({
    dimensions: ['esg.kpi'],
    filters: [where('esg.kpi', 'equals', 'Uptake')],
  });
  expect(await rowsOf(acme, filtered)).toEqual([['Uptake', 0.75]]);

  const { id } = await edit(acme, 'Uptake', { name: 'Take-up' });
  expect(await rowsOf(acme, filtered)).toEqual([['Take-up', 0.75]]);
  await edit(acme, 'Take-up', {
    aggregation: 'mean',
    unit: '%',
    percentScale: 'fraction',
    goodDirection: 'up',
  });
  const { measures } = await ask(acme, { measures: [{ member: 'esg.data', indicator: id }] });
  expect(measures).toEqual([
    { title: 'Take-up', unit: '%', goodDirection: 'up', additive: false, total: 37.5 },
  ]);
});

test('a standard code covers those below it, and a code filter takes either kind of code', async () => {
  const acme = await organisationWith(
    server,
    [
      { Indicator: 'Power', Indicator_Code: 'E1', Data: 1, Data_Unit: 'kWh' },
      { Indicator: 'Solar', Data: 2, Data_Unit: 'kWh' },
      { Indicator: 'Bins', Data: 4, Data_Unit: 't' },
      { Indicator: 'Drains', Data: 8, Data_Unit: 'm3' },
    ],
    {
      meanings: {
        Power: { code: 'energy.electricity' },
        Solar: { code: 'energy.electricity' },
        Bins: { code: 'waste.general' },
        Drains: { code: 'wastewater' },
      },
    },
  );
  const measures = ['energy', 'waste', 'travel'].map((indicator) => ({
    member: 'esg.data',
    indicator,
  }));
  expect((await ask(acme, { measures })).measures).toMatchObject([
    { title: 'Energy', total: 3 },
    { title: 'Bins', total: 4 },
    { title: 'Travel', total: null },
  ]);
  const total = (filter) => totalOf(acme, data({ filters: [filter] }));
  expect(await total(where('esg.kpiCode', 'equals', 'energy.electricity'))).toBe(3);
  expect(await total(where('esg.kpiCode', 'equals', 'E1'))).toBe(1);
  const byCode = await ask(acme, { measures: [measures[0]], dimensions: ['esg.kpiCode'] });
  expect(labelledRows(byCode)).toEqual([
    ['energy.electricity', 2],
    ['E1', 1],
  ]);
  expect(await total(byCode.groupings[0].categories[0].filter)).toBe(2);
});

test('a total of one topic should fall, though its largest part should rise', async () => {
  const acme = await organisationWith(server, [
    { Indicator: 'Grid', Data: 10, Data_Unit: 'kWh' },
    { Indicator: 'Solar', Data: 90, Data_Unit: 'kWh' },
  ]);
  const direction = async (measure) =>
    (await ask(acme, { measures: [measure] })).measures[0].goodDirection;
  await edit(acme, 'Grid', { code: 'energy.electricity', goodDirection: 'down' });
  await edit(acme, 'Solar', { code: 'energy.renewable', goodDirection: 'up' });
  expect([await direction('esg.data'), await direction(named('Solar'))]).toEqual(['down', 'up']);
  await edit(acme, 'Solar', { code: null });
  expect(await direction('esg.data')).toBe('neutral');
});

test('without a code, physical amounts come before money, and money before bare figures', async () => {
  const acme = await organisationWith(server, [
    { Indicator: 'Alpha', Data: 1 },
    { Indicator: 'Beta', Data: 1, Data_Unit: 'GBP' },
    { Indicator: 'Gamma', Data: 1, Data_Unit: 'kWh' },
  ]);
  for (const name of ['Alpha', 'Beta', 'Gamma']) await edit(acme, name, { code: null });
  const { measures } = await acme(queryApi.fields, { query: {} });
  const uncoded = measures.filter(({ group }) => group === 'Indicators');
  expect(uncoded.map(({ title }) => title)).toEqual(['Gamma', 'Beta', 'Alpha']);
});
