import { labelledRows, widgetQueries } from 'tessera-esg/registry';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { suggestApi } from '../../app/contract/suggest';
import { ask, organisationWith, uploadRows, where } from './support/query';
import { startServer } from './support/server';

const record = (Indicator, Data_Unit) => (Date, Location, Data, more) => ({
  Indicator,
  Data_Unit,
  Date,
  Location,
  Data,
  ...more,
});
const power = record('Mains supply', 'kWh');
const gas = record('Boiler gas', 'kWh');
const solar = record('Roof panels', 'MWh');
const staff = record('Payroll count');
const floor = record('Floor space', 'm2');
const emits = (Scope, Emission_Factor) => ({
  Scope,
  Emission_Factor,
  Emission_Factor_Unit: 'kgCO2e/kWh',
});
const ROWS = [
  power('2024-01-01', 'Leeds plant', 1000, {
    Meter: 'Kiln',
    ...emits(2, 0.2),
    Target: 900,
  }),
  power('2024-02-01', 'Leeds plant', 3000, { Meter: 'Canteen', ...emits(2, 0.2) }),
  power('2024-02-01', 'Zürich', 500, { Meter: 'Vault', ...emits(2, 0.2) }),
  power('2025-01-01', 'Leeds plant', 800, { Meter: 'Kiln', ...emits(2, 0.2) }),
  gas('2024-01-01', 'Leeds plant', 2000, { ...emits(1, 0.1) }),
  gas('2024-02-01', 'Zürich', 1000, { ...emits(1, 0.1) }),
  solar('2024-01-01', 'Zürich', 2.5),
  staff('2024-01-01', 'Leeds plant', 10),
  staff('2024-02-01', 'Leeds plant', 30),
  floor('2024-01-01', 'Leeds plant', 400),
];
const meanings = {
  'Mains supply': { code: 'energy.electricity' },
  'Boiler gas': { code: 'energy.gas' },
  'Roof panels': { code: 'energy.renewable' },
  'Payroll count': { code: 'people.headcount', aggregation: 'level' },
  'Floor space': { code: 'floorArea', aggregation: 'level' },
};

let server;
let client;
beforeAll(async () => {
  server = await startServer({ now: '2025-05-10T12:00:00Z' });
  client = await organisationWith(server, ROWS, { meanings });
});
afterAll(() => server.stop());

const suggest = (prompt, user = client, more = {}) =>
  user(suggestApi.suggest, { query: { prompt, ...more } });
const first = async (prompt, ...rest) => (await suggest(prompt, ...rest)).suggestions[0];

function resultOf({ chartType, query, options }, user = client) {
  const widget = server.services.registry.get(chartType);
  return ask(user, widgetQueries(widget, query, widget.options.cast(options)).main);
}

test.each([
  'electricity by site last year',
  'electrcity by sit lsat year',
  'POWER per office in 2024',
])('"%s" gives ranked charts of the right figures', async (prompt) => {
  const { suggestions, unknown } = await suggest(prompt);
  expect(unknown).toEqual([]);
  expect(suggestions.length).toBeGreaterThan(2);
  expect(suggestions[0].title).toMatch(/^Mains supply by location, (last year|2024)$/);
  expect(labelledRows(await resultOf(suggestions[0]))).toEqual([
    ['Leeds plant', 4000],
    ['Zürich', 500],
  ]);
  for (const each of suggestions) expect((await resultOf(each)).measures[0].total).toBe(4500);
});

test.each([
  ['gas at Leeds', 2000, 'kWh'],
  ['gas at zurich', 1000, 'kWh'],
  ['gas excluding Leeds', 1000, 'kWh'],
  ['electricity kiln', 1800, 'kWh'],
  ['electricity by meter Q1 2025', 800, 'kWh'],
  ['electricity ytd', 800, 'kWh'],
  ['electricity last 6 months', 800, 'kWh'],
  ['scope 2 by month 2024', 0.9, 'tCO2e'],
  ['carbon from gas', 0.3, 'tCO2e'],
  ['CO2 per employee last year', 0.06, 'tCO2e/employee'],
  ['scope 1 emissions per head', 0.015, 'tCO2e/employee'],
  ['kWh per m2 2024', 25, 'kWh/m2'],
  ['share of renewables 2024', 25, '%'],
  ['solar as a share of gas', (2500 / 3000) * 100, '%'],
  ['Leeds share of gas', (2000 / 3000) * 100, '%'],
])('"%s" comes to %d %s', async (prompt, total, unit) => {
  const [column] = (await resultOf(await first(prompt))).measures;
  expect(column.total).toBeCloseTo(total, 9);
  expect(column.unit).toBe(unit);
});

test('reads several measures, the top few, comparisons and a named widget', async () => {
  expect(labelledRows(await resultOf(await first('gas and electricity by year')))).toEqual([
    ['2024', 3000, 4500],
    ['2025', null, 800],
  ]);
  expect(labelledRows(await resultOf(await first('top 2 meters by electricity')))).toEqual([
    ['Canteen', 3000],
    ['Kiln', 1800],
  ]);
  const compared = await first('electricity by month ytd vs last year');
  expect(labelledRows(await resultOf(compared))).toEqual([['Jan 2025', 800, 1000]]);
  expect((await first('electricity vs target')).options).toEqual({ showTarget: true });
  expect(await first('gas as a pie')).toMatchObject({
    chartType: 'pie',
    title: 'Boiler gas by location',
  });
  expect((await suggest('gas and electricity as a pie')).notes).toEqual([
    'The Pie widget cannot show that.',
  ]);
});

test('says how it read the words, and which it did not', async () => {
  expect(await suggest('powr by site')).toMatchObject({
    understood: [
      { text: 'powr', meaning: 'Mains supply' },
      { text: 'site', meaning: 'By location' },
    ],
  });
  expect((await suggest('gas for unicorns')).unknown).toEqual(['unicorns']);
  expect((await suggest('staff by scope')).notes).toEqual([
    'Payroll count is not recorded by scope.',
  ]);
});

test('nonsense gets no chart, but examples that do', async () => {
  for (const prompt of [
    '',
    'asdf qwerty',
    'tower gap',
    'unicorns by site',
    "'); x = 1 --",
    'constructor __proto__',
  ]) {
    expect((await suggest(prompt)).suggestions, prompt).toEqual([]);
  }
  const { examples } = await suggest('asdf');
  expect(examples.length).toBeGreaterThan(2);
  for (const example of examples) {
    const { suggestions, unknown } = await suggest(example);
    expect([suggestions.length > 0, unknown], example).toEqual([true, []]);
  }
});

test('dates without records give way to those with some, and it says so', async () => {
  const named = await first('gas by site 2019');
  const followed = await first('gas by site', client, { from: '2025-01-01', to: '2025-05-10' });
  expect(named.note).toBe('There are no records for 2019, so this shows Jan – Feb 2024.');
  expect(followed.title).toBe('Boiler gas by location, Jan – Feb 2024');
  expect((await resultOf(followed)).measures[0].total).toBe(3000);
  expect(await suggest('solar at Leeds')).toMatchObject({
    suggestions: [],
    notes: ['No records match all of that, on any date.'],
  });
});

test('refuses a prompt that is too long, and half a range', async () => {
  await expect(suggest('gas '.repeat(60))).rejects.toThrow('up to 200 characters');
  await expect(suggest('gas', client, { from: '2024-01-01' })).rejects.toThrow('both from and to');
});

test('Q14: a restricted user is never offered, or told of, what another site has', async () => {
  const roles = ['admin-portal-access', 'insights_reports_read'];
  const leeds = await client.addUser({ roles, restrictions: { location: ['Leeds plant'] } });
  const hidden = /Zürich|Vault|Roof panels|Renewable/;
  for (const prompt of [
    'gas at zurich',
    'gas at zurch',
    'electricity vault',
    'solar',
    'roof panel',
    'renewable share',
  ]) {
    expect(JSON.stringify(await suggest(prompt)), prompt).toMatch(hidden);
    expect(JSON.stringify(await suggest(prompt, leeds)), prompt).not.toMatch(hidden);
  }
  expect(JSON.stringify(await suggest('', leeds))).not.toMatch(hidden);
  expect((await suggest('gas at zurich', leeds)).unknown).toEqual(['zurich']);
  expect((await resultOf(await first('gas', leeds), leeds)).measures[0].total).toBe(2000);
});

describe('with many values', () => {
  let dataSet;
  beforeAll(async () => {
    const names = Array.from({ length: 3000 }, (_, at) => `Trader ${at}`);
    const rows = [...names, 'Quibble & Sons', '<b>x</b> 50%_off'].map((Payee) => ({
      Indicator: 'Payments',
      Payee,
      Data: 2,
    }));
    dataSet = (await uploadRows(client, rows, { fileName: 'payments.csv' })).id;
  });

  test('finds one of them as soon as it is confirmed, through a slip', async () => {
    const { query } = await first('payments to quible');
    expect(query.filters).toEqual([where('esg.attr_payee', 'equals', 'Quibble & Sons')]);
    const marked = await first('payments <b>x</b> 50%_off');
    expect(marked.query.filters).toEqual([where('esg.attr_payee', 'equals', '<b>x</b> 50%_off')]);
  });

  test('finds many by the word that they share', async () => {
    expect((await resultOf(await first('payments to traders'))).measures[0].total).toBe(6000);
  });

  test("keeps to a dashboard's data set", async () => {
    expect(await suggest('gas', client, { dataSet })).toMatchObject({
      suggestions: [],
      unknown: ['gas'],
    });
  });
});
