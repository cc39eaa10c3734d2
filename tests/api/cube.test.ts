import cube from '@cubejs-client/core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { FACT_CUBES } from '../../app/contract/cubes';
import { cubeApi } from '../../app/contract/cube';
import { during, organisationWith, where } from './support/query';
import { startServer } from './support/server';

let server;
let acme;
let client;
const clientWith = (token) => cube(token, { apiUrl: `${server.origin}/cubejs-api/v1` });

beforeAll(async () => {
  server = await startServer({ now: '2024-04-10T12:00:00Z' });
  const power = {
    Indicator: 'Power',
    Segment: 'environment',
    Data_Unit: 'kWh',
    Emission_Factor: 0.2,
    Emission_Factor_Unit: 'kgCO2e/kWh',
  };
  acme = await organisationWith(server, [
    { ...power, Date: '2023-01-20', Location: 'Leeds', Category: 'Lights', Data: 0.1 },
    { ...power, Date: '2024-01-15', Location: 'Leeds', Category: 'Lights', Data: 0.2 },
    { ...power, Date: '2024-01-31', Location: 'York', Category: 'Ovens', Meter: 'M1', Data: 700 },
    { ...power, Date: '2024-03-01', Data: 50 },
    {
      Indicator: 'Spend',
      Segment: 'social',
      Date: '2022-06-01',
      Data_Unit: 'GBP',
      Location: 'Bath',
      Category: 'Gifts',
      Data: '123456789012.3456789012',
    },
  ]);
  client = clientWith(acme.token);
});
afterAll(() => server.stop());

const energy = (query = {}) => ({ measures: ['emissions.energy'], ...query });
const rawData = async (query) => (await client.load(query)).rawData();
const Q1 = ['2024-01-01', '2024-03-31'];

test('a time series has exact text for numbers, and the client fills its gaps', async () => {
  const set = await client.load(energy({ timeDimensions: during('last quarter', 'month') }));
  const month = (start, value) => ({
    'esg.date.month': start,
    'esg.date': start,
    'emissions.energy': value,
  });
  expect(set.rawData()).toEqual([
    month('2024-01-01T00:00:00.000', '700.2'),
    month('2024-03-01T00:00:00.000', '50'),
  ]);
  expect(set.query().timeDimensions[0].dateRange).toEqual([
    '2024-01-01T00:00:00.000',
    '2024-03-31T23:59:59.999',
  ]);
  expect(set.series()[0].series.map(({ value }) => value)).toEqual([700.2, 0, 50]);
  expect(set.tableColumns().map(({ shortTitle }) => shortTitle)).toEqual(['Date', 'Energy']);
  expect(set.annotation().measures['emissions.energy'].meta).toEqual({ unit: 'kWh' });
});

test('sums are exact, and what cannot be added is null', async () => {
  expect(
    await rawData({
      measures: ['esg.data', 'emissions.co2e'],
      dimensions: ['esg.location'],
      filters: [where('esg.location', 'in', 'Bath', 'Leeds')],
    }),
  ).toEqual([
    { 'esg.location': 'Bath', 'esg.data': '123456789012.3456789012', 'emissions.co2e': null },
    { 'esg.location': 'Leeds', 'esg.data': '0.3', 'emissions.co2e': '0.00006' },
  ]);
  const mixed = await client.load({ measures: ['esg.data'] });
  expect(mixed.rawData()).toEqual([{ 'esg.data': null }]);
  expect(mixed.annotation().measures['esg.data'].meta.totalReason).toBe('mixedUnits');
  expect(
    await rawData({ measures: ['esg.count', 'esg.data'], timeDimensions: during('tomorrow') }),
  ).toEqual([{ 'esg.count': '0', 'esg.data': null }]);
  expect(await rawData({ measures: ['esg.count'], segments: ['esg.social'] })).toEqual([
    { 'esg.count': '1' },
  ]);
});

// A place is filtered through its id, a category as text: both must agree.
test.each([
  ['equals', ['Leeds'], ['Lights'], '0.3'],
  ['equals', ['leeds'], ['lights'], null],
  ['in', ['York', null], ['Ovens', null], '750'],
  ['notEquals', ['York'], ['Ovens'], '50.3'],
  ['notIn', ['York', null], ['Ovens', null], '0.3'],
  ['contains', ['EED', 'x'], ['IGH', 'x'], '0.3'],
  ['contains', ['or', null], ['ven', null], '750'],
  ['notContains', ['EED'], ['IGH'], '750'],
  ['startsWith', ['y'], ['o'], '700'],
  ['notStartsWith', ['y', null], ['o', null], '0.3'],
  ['endsWith', ['DS'], ['TS'], '0.3'],
  ['notEndsWith', ['DS'], ['TS'], '750'],
  ['gt', ['Leeds'], ['Lights'], '700'],
  ['gte', ['Leeds'], ['Lights'], '700.3'],
  ['lt', ['York'], ['Ovens'], '0.3'],
  ['lte', ['York'], ['Ovens'], '700.3'],
  ['set', [], [], '700.3'],
  ['notSet', [], [], '50'],
])('the label filter %s %j', async (operator, places, categories, expected) => {
  for (const filter of [
    where('esg.location', operator, ...places),
    where('esg.category', operator, ...categories),
  ]) {
    expect(await rawData(energy({ filters: [filter] }))).toEqual([
      { 'emissions.energy': expected },
    ]);
  }
});

test.each([
  ['inDateRange', ['2024-01-15', '2024-01-31'], '700.2'],
  ['inDateRange', ['last month'], '50'],
  ['notInDateRange', ['2024-01-15', '2024-01-31'], '50.1'],
  ['onTheDate', ['2024-01-31'], '700'],
  ['beforeDate', ['2024-01-31'], '0.3'],
  ['beforeOrOnDate', ['2024-01-31'], '700.3'],
  ['afterDate', ['2024-01-31'], '50'],
  ['afterOrOnDate', ['2024-01-31'], '750'],
])('the date filter %s %j', async (operator, values, expected) => {
  expect(await rawData(energy({ filters: [where('esg.date', operator, ...values)] }))).toEqual([
    { 'emissions.energy': expected },
  ]);
});

test('groups nest, measures filter after adding up, and rows sort and page', async () => {
  const places = async (query) =>
    (await rawData(energy({ dimensions: ['esg.location'], ...query }))).map(
      (row) => row['esg.location'],
    );
  const either = {
    or: [
      where('esg.location', 'notSet'),
      {
        and: [
          where('esg.category', 'equals', 'Lights'),
          where('esg.date', 'afterDate', '2023-12-31'),
        ],
      },
    ],
  };
  expect(await rawData(energy({ filters: [either] }))).toEqual([{ 'emissions.energy': '50.2' }]);
  expect(await places({})).toEqual(['York', null, 'Leeds']);
  expect(
    await places({
      filters: [where('emissions.energy', 'gt', 0.25), where('emissions.energy', 'lte', 50)],
    }),
  ).toEqual([null, 'Leeds']);
  expect(await places({ filters: [where('esg.count', 'equals', 2)] })).toEqual(['Leeds']);
  expect(await places({ order: { 'emissions.energy': 'asc' } })).toEqual(['Leeds', null, 'York']);

  const page = await client.load(
    energy({
      dimensions: ['esg.location'],
      order: [['esg.location', 'asc']],
      limit: 1,
      offset: 1,
      total: true,
    }),
  );
  expect([page.rawData()[0]['esg.location'], page.totalRows()]).toEqual(['York', 3]);
});

test('date ranges compare, and queries blend', async () => {
  const compareDateRange = [
    ['2023-01-01', '2023-01-31'],
    ['2024-01-01', '2024-01-31'],
  ];
  const compared = await client.load(
    energy({ timeDimensions: [{ dimension: 'esg.date', granularity: 'month', compareDateRange }] }),
  );
  expect(compared.decompose().map((set) => set.rawData())).toMatchObject([
    [
      {
        'emissions.energy': '0.1',
        compareDateRange: '2023-01-01T00:00:00.000 - 2023-01-31T23:59:59.999',
      },
    ],
    [
      {
        'emissions.energy': '700.2',
        compareDateRange: '2024-01-01T00:00:00.000 - 2024-01-31T23:59:59.999',
      },
    ],
  ]);
  expect(compared.seriesNames()).toHaveLength(2);

  const blended = await client.load([
    energy({ timeDimensions: during(Q1, 'month') }),
    {
      measures: ['esg.count'],
      timeDimensions: [{ dimension: 'emissions.date', granularity: 'month', dateRange: Q1 }],
    },
  ]);
  expect(blended.chartPivot()[0]).toMatchObject({
    x: '2024-01-01T00:00:00.000',
    'emissions.energy': 700.2,
    'esg.count': 2,
  });
});

test('drilling down gives the records of a point', async () => {
  const set = await client.load(energy({ timeDimensions: during(Q1, 'month') }));
  const rows = await rawData(
    set.drillDown({ xValues: ['2024-01-01T00:00:00.000'], yValues: ['emissions.energy'] }),
  );
  expect(rows).toMatchObject([
    {
      'emissions.date': '2024-01-15T00:00:00.000',
      'emissions.location': 'Leeds',
      'emissions.energy': '0.2',
    },
    {
      'emissions.date': '2024-01-31T00:00:00.000',
      'emissions.location': 'York',
      'emissions.energy': '700',
    },
  ]);
});

test('a long query is posted, and a plain one gets a lone result', async () => {
  const many = Array.from({ length: 300 }, (_, at) => `Place ${at}`);
  expect(
    await rawData(energy({ filters: [where('esg.location', 'equals', 'York', ...many)] })),
  ).toEqual([{ 'emissions.energy': '700' }]);
  const lone = await acme(cubeApi.get, {
    query: { query: JSON.stringify({ dimensions: ['esg.date.year'] }) },
  });
  expect(lone.query.timeDimensions).toEqual([{ dimension: 'esg.date', granularity: 'year' }]);
  expect(lone.data.map((row) => row['esg.date.year'].slice(0, 4))).toEqual([
    '2022',
    '2023',
    '2024',
  ]);
});

test('every member that meta lists can be queried, and esgmeta gives the values in use', async () => {
  const meta = await client.meta();
  expect(meta.cubes.map(({ name }) => name)).toEqual([
    'esg',
    'emissions',
    'esgmeta',
    'suppliers',
    'questionnaires',
    'usage',
    'productivity',
    'costs',
  ]);
  expect(meta.resolveMember('esg.attr_meter', 'dimensions')).toMatchObject({ shortTitle: 'Meter' });
  for (const { name: cube, measures, dimensions } of meta.cubes) {
    if (FACT_CUBES.some((name) => name === cube)) continue;
    const query = {
      measures: measures.map(({ name }) => name),
      dimensions: dimensions.map(({ name }) => name),
    };
    const [row] = await rawData(query);
    expect(Object.keys(row).sort()).toEqual([...query.measures, ...query.dimensions].sort());
  }
  expect(await rawData({ dimensions: ['esgmeta.kpi'] })).toEqual([
    { 'esgmeta.kpi': 'Power' },
    { 'esgmeta.kpi': 'Spend' },
  ]);
});

test('failures answer as Cube does', async () => {
  const failure = (status, words) => ({ status, message: expect.stringContaining(words) });
  await expect(clientWith('stale').load(energy())).rejects.toMatchObject(
    failure(403, 'Invalid authorization token'),
  );
  const bad = [
    [{}, 'needs a measure'],
    [{ measures: ['esg.nope'] }, 'esg.nope'],
    [energy({ limit: 50_001 }), 'limit'],
    [energy({ colour: 'red' }), 'colour'],
    [energy({ order: { 'emissions.energy': 'up' } }), 'order'],
    [energy({ filters: [where('esg.kpi', 'like', 'a')] }), 'operator'],
    [energy({ timeDimensions: during('whenever') }), 'whenever'],
    [[energy(), energy()], 'same granularity'],
  ];
  for (const [query, words] of bad)
    await expect(client.load(query)).rejects.toMatchObject(failure(400, words));
  const response = await acme.fetch(cubeApi.get, { query: { query: '{' } });
  expect([response.status, await response.json()]).toEqual([
    400,
    { error: 'The query is not valid JSON.' },
  ]);
});
