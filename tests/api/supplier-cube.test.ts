import { labelledRows, widgetQueries } from 'tessera-esg/registry';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { cubeApi } from '../../app/contract/cube';
import { ADMIN_PERMISSIONS } from '../../app/contract/permissions';
import { queryApi } from '../../app/contract/query';
import { hasFigures, onlyFilled } from '../../app/contract/scope';
import { viewsApi } from '../../app/contract/views';
import { loadPlaces } from '../../app/server/features/catalogue';
import partners from '../../widgets/partner_emissions/definition';
import { rank } from '../../widgets/partner_emissions/ranking';
import { ask, drill, during, organisationWith, rowsOf, totalOf, where } from './support/query';
import { startServer } from './support/server';
import { addRequests, withHistory } from './support/supplier-facts';
import { addSupplier } from './support/suppliers';

const of = (...names) => names.map((name) => `suppliers.${name}`);
const REGISTRATION = of('invited', 'registrationTotal', 'registrationRate');
const near = (value) => expect.closeTo(value, 8);
const emitted = (Supplier, Data, more) => ({
  ...{ Date: '2026-02-10', Indicator: 'Goods', Data_Unit: 'GBP', Supplier, Data, Scope: 3 },
  ...{
    Company: 'North',
    Emission_Factor: 1,
    Emission_Factor_Unit: 'tCO2e/GBP',
    Method: 'spend',
    ...more,
  },
});

let server;
let org;
let north;
const known = {};

beforeAll(async () => {
  server = await startServer({ now: '2026-06-15T12:00Z' });
  const rows = [
    emitted('ACME  ltd.', 10),
    emitted('Acme Ltd', 5, { Date: '2026-03-10', Method: 'supplier' }),
    emitted('Birch', 7),
    emitted('Elm', 2, { Method: 'supplier', Company: 'South' }),
  ];
  org = await organisationWith(server, rows, { settings: { timeZone: 'Europe/London' } });
  const suppliers = [
    [
      'Acme Ltd',
      'Metals',
      { '2026-01-10': 'invited', '2026-02-05': 'pending_approval', '2026-02-06': 'approved' },
    ],
    // It registered by the link, without an invitation.
    ['Birch', 'Timber', { '2026-02-20': 'pending_approval', '2026-03-01': 'approved' }],
    // Already the first of April in London.
    ['Cedar', 'Timber', { '2026-03-31T23:30:00.000Z': 'invited' }],
    ['Dune', 'Metals', { '2026-01-15': 'pending_approval', '2026-02-28': 'rejected' }],
    ['Elm', 'Timber', { '2026-01-01': 'approved', '2026-05-10': 'detached' }],
  ];
  for (const [name, sector, history] of suppliers) {
    known[name] = await addSupplier(org, name, { sector });
    await withHistory(org.scope, known[name].supplierId, history);
  }
  const { 'Acme Ltd': acme, Birch, Elm } = known;
  await addRequests(
    org.scope,
    { name: 'Q1', period: ['2026-01-01', '2026-03-31'], asked: '2026-04-02' },
    [
      [acme, 'accepted', '2026-05-03'],
      [Birch, 'returned', '2026-04-20'],
      [Elm, 'submitted', '2026-04-10'],
    ],
  );
  await addRequests(
    org.scope,
    { name: 'April', period: ['2026-04-01', '2026-04-30'], asked: '2026-05-02' },
    [
      [acme, 'open'],
      [Birch, 'open'],
      [Elm, 'open'],
    ],
  );
  north = await org.addUser({ roles: ADMIN_PERMISSIONS, restrictions: { company: ['North'] } });
});
afterAll(() => server.stop());

describe('registration', () => {
  test('counts who stands invited and registered at the end of each month', async () => {
    const query = { measures: REGISTRATION, timeDimensions: during('this year', 'auto') };
    const result = await ask(org, query);
    expect(labelledRows(result)).toEqual([
      ['Jan 2026', 3, 2, near(200 / 3)],
      ['Feb 2026', 3, 3, 100],
      ['Mar 2026', 3, 3, 100],
      ['Apr 2026', 4, 3, 75],
      ['May 2026', 3, 2, near(200 / 3)],
      ['Jun 2026', 3, 2, near(200 / 3)],
    ]);
    expect(result.measures.map(({ total, unit }) => [total, unit])).toEqual([
      [3, null],
      [2, null],
      [near(200 / 3), '%'],
    ]);
  });

  test('a total rate is no average of rates, and Other is worked out afresh', async () => {
    const timeDimensions = during(['2026-04-01', '2026-04-30']);
    const result = await ask(org, {
      measures: REGISTRATION,
      dimensions: of('sector'),
      timeDimensions,
    });
    expect(labelledRows(result)).toEqual([
      ['Timber', 3, 2, near(200 / 3)],
      ['Metals', 1, 1, 100],
    ]);
    expect(result.measures[2].total).toBe(75);
    const dimensions = [{ member: 'suppliers.name', top: 1 }];
    expect((await rowsOf(org, { measures: REGISTRATION, dimensions, timeDimensions }))[1]).toEqual([
      'Other',
      3,
      2,
      near(200 / 3),
    ]);
  });

  test('compares with an earlier range, and lists the suppliers behind a figure', async () => {
    const query = { measures: of('invited'), timeDimensions: during(['2026-05-01', '2026-05-31']) };
    expect((await ask(org, { ...query, compare: 'previousPeriod' })).previous.totals).toEqual([4]);
    const { items } = await drill(org, query);
    expect(items.map(({ labels }) => labels[0]).sort()).toEqual(['Acme Ltd', 'Birch', 'Cedar']);
  });
});

test('an answer counts in the month of its request, and a submission in its own', async () => {
  const measures = of('requests', 'answered', 'responseRate', 'submissions');
  expect(await rowsOf(org, { measures, dimensions: of('date.month') })).toEqual([
    ['Apr 2026', 3, 2, near(200 / 3), 1],
    ['May 2026', 2, 0, 0, 1],
  ]);
  expect(await totalOf(org, { measures: of('responseRate') })).toBe(40);
  // Birch owes two answers, and counts once.
  expect(await totalOf(org, { measures: of('unreported') })).toBe(2);
});

describe('beside the records', () => {
  test('measures of two cubes, or a grouping of another, are refused in words', async () => {
    await expect(ask(org, { measures: ['suppliers.invited', 'emissions.co2e'] })).rejects.toThrow(
      'are of different cubes',
    );
    await expect(
      ask(org, { measures: of('invited'), dimensions: ['esg.company'] }),
    ).rejects.toThrow('cannot be grouped by Company');
    await expect(
      ask(org, { measures: of('invited'), filters: [where('esg.nonsense', 'set')] }),
    ).rejects.toThrow('nothing called');
  });

  test('a shared filter narrows both, and another is named as not applied', async () => {
    const filters = [
      where('suppliers.name', 'equals', 'Acme Ltd', 'Cedar'),
      where('esg.company', 'equals', 'North'),
      where('suppliers.sector', 'equals', 'Timber'),
    ];
    const figure = async (measure) => {
      const { measures, unfiltered } = await ask(org, { measures: [measure], filters });
      return [measures[0].total, unfiltered];
    };
    expect(await figure('suppliers.invited')).toEqual([1, ['Company']]);
    expect(await figure('emissions.co2e')).toEqual([15, ['Supplier sector']]);
    const query = { measures: of('invited'), filters };
    const refusal = await org.fetch(cubeApi.post, { body: { query } });
    expect(await refusal.text()).toContain('cannot be filtered by Company');
  });

  test('spellings group as one, and a filter on an old spelling still holds', async () => {
    const measures = ['emissions.co2e'];
    expect(await rowsOf(org, { measures, dimensions: ['esg.supplier'] })).toEqual([
      ['Acme Ltd', 15],
      ['Birch', 7],
      ['Elm', 2],
    ]);
    expect(
      await totalOf(org, { measures, filters: [where('esg.supplier', 'equals', 'ACME ltd.')] }),
    ).toBe(10);
  });

  test('the ranking says what each figure rests on, and who owes an answer', async () => {
    const query = { ...partners.starter(), timeDimensions: during(['2026-01-01', '2026-03-31']) };
    const asked = Object.entries(widgetQueries(partners, query, partners.options.cast({})));
    const answers = await Promise.all(
      asked.map(async ([name, one]) => [name, await ask(org, one)]),
    );
    const ranking = rank(Object.fromEntries(answers), 8);
    expect(ranking.partners.map(({ basis }) => basis)).toEqual([
      'mixed',
      'fromSpend',
      'bySupplier',
    ]);
    expect(ranking).toMatchObject({ reported: 2, missing: ['Birch'] });
  });
});

test('the Cube API and the fields list have it', async () => {
  const query = { measures: of('requests', 'responseRate'), dimensions: of('event') };
  expect((await org(cubeApi.post, { body: { query } })).data[1]).toEqual({
    'suppliers.event': 'April',
    'suppliers.requests': '2',
    'suppliers.responseRate': '0',
  });
  const cube = (await org(cubeApi.meta)).cubes.find(({ name }) => name === 'suppliers');
  const all = {
    measures: cube.measures.map(({ name }) => name),
    dimensions: cube.dimensions.map(({ name }) => name),
  };
  const [row] = (await org(cubeApi.post, { body: { query: all } })).data;
  expect(Object.keys(row)).toEqual([...all.dimensions, ...all.measures]);
  const { measures, groupings } = await org(queryApi.fields, { query: {} });
  expect(measures.find(({ measure }) => measure === 'suppliers.registrationRate')).toMatchObject({
    unit: '%',
    group: 'Suppliers',
  });
  expect(groupings.filter(({ title }) => title === 'Supplier')).toHaveLength(1);
});

test('a restricted user gets nothing of it, even just after an admin', async () => {
  const query = { measures: of('invited') };
  expect(await totalOf(org, query)).toBe(3);
  const result = await ask(north, query);
  expect([result.rows, result.available]).toEqual([[], undefined]);
  expect(await rowsOf(north, { dimensions: of('name') })).toEqual([]);
  expect((await drill(north, query)).total).toBe(0);
  expect(JSON.stringify(await north(queryApi.fields, { query: {} }))).not.toContain('suppliers.');
});

test('managing suppliers opens the cube and its dashboard, and no records', async () => {
  const manager = await org.addUser({ roles: ['admin-portal-access', 'manage_suppliers'] });
  const { viewCharts } = await manager(viewsApi.page, { params: { page: 'partners' } });
  for (const { query } of viewCharts) expect((await ask(manager, query)).rows).not.toEqual([]);
  const records = { measures: ['emissions.co2e'] };
  for (const refused of [
    () => ask(manager, records),
    () => ask(manager, { dimensions: ['esg.supplier'] }),
    () => drill(manager, records),
  ])
    await expect(refused()).rejects.toThrow('permission to read the records');
  expect((await manager.fetch(cubeApi.post, { body: { query: records } })).status).toBe(403);
  expect((await manager.fetch(viewsApi.page, { params: { page: 'suppliers' } })).status).toBe(403);
  expect((await manager(cubeApi.meta)).cubes.map(({ name }) => name)).toEqual(['suppliers']);
  expect(JSON.stringify(await manager(queryApi.fields, { query: {} }))).not.toMatch(
    /esg\.|emissions\./,
  );
});

test('a change shows at once, and leaves the data version alone', async () => {
  const before = await org(queryApi.version);
  await withHistory(org.scope, known.Cedar.supplierId, {
    '2026-04-01': 'invited',
    '2026-06-15': 'pending_approval',
  });
  expect(await totalOf(org, { measures: of('registrationRate') })).toBe(100);
  expect(await org(queryApi.version)).toEqual({
    dataVersion: before.dataVersion,
    facts: before.facts.map(({ cube, version }) => ({
      cube,
      version: cube === 'suppliers' ? version + 1 : version,
    })),
  });
});

test('a cube can weigh a mean, count people once, follow places and keep its rows back', async () => {
  const places = await loadPlaces(org.scope);
  const fact = (company, who, score, weight) => ({
    ...{ date: '2026-03-01', who, weight, labels: {}, values: { score, people: 1 } },
    places: { company: places.find(({ name }) => name === company).id },
  });
  const { services } = server;
  const real = services.cubes;
  onTestFinished(() => void (services.cubes = real));
  services.cubes = [
    {
      ...{
        name: 'suppliers',
        title: 'Scores',
        access: 'insights_pulse',
        dimensions: {},
        places: ['company'],
      },
      measures: {
        score: { title: 'Score', aggregation: 'mean' },
        people: { title: 'People', aggregation: 'distinct' },
      },
      load: async () => [
        fact('North', 'a', 10, 3),
        fact('North', 'b', 50, 1),
        fact('South', 'a', 80, 4),
      ],
    },
  ];
  const query = { measures: of('score', 'people'), dimensions: ['esg.company'] };
  const result = await ask(org, query);
  expect(labelledRows(result)).toEqual([
    ['South', 80, 1],
    ['North', 20, 2],
  ]);
  expect(result.measures.map(({ total }) => total)).toEqual([50, 2]);
  expect(await rowsOf(north, query)).toEqual([['North', 20, 2]]);
  await expect(drill(org, query)).rejects.toThrow('only in groups');
  const reader = await org.addUser({ roles: ['admin-portal-access', 'insights_reports_read'] });
  await expect(ask(reader, query)).rejects.toThrow('permission to read the figures of Scores');
});

test('the Suppliers page does not wait for uploaded counts beside those that are kept here', async () => {
  const { admin } = await server.addOrganisation();
  const view = await admin(viewsApi.page, { params: { page: 'suppliers' } });
  const isKept = ({ key }) => key.startsWith('portal');
  const filled = view.viewCharts.filter(hasFigures).map((one) => [one.key, isKept(one) ? [0] : []]);
  // The two headlines and two rankings of emissions and spend.
  expect(onlyFilled(view, Object.fromEntries(filled)).hidden).toBe(4);
});
