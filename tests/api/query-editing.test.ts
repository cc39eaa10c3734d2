import { FIGURE, labelledRows } from 'tessera-esg/registry';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ask, drill, during, organisationWith, rowsOf, where } from './support/query';
import { startServer } from './support/server';

let server;
beforeAll(async () => (server = await startServer({ now: '2025-12-10T12:00:00Z' })));
afterAll(() => server.stop());

const VALUE = 'esg.data';
const EARLIER = { member: VALUE, earlier: true };

describe('a measure at an earlier time', () => {
  let client;
  const compared = (dimension, range, compare) => ({
    measures: [VALUE, EARLIER],
    dimensions: [dimension],
    timeDimensions: during(range),
    compare,
  });
  beforeAll(async () => {
    const rows = [
      ['2024-01-01', 'Leeds', 10],
      ['2024-02-29', 'Leeds', 20],
      ['2024-03-31', 'York', 30],
      ['2024-04-01', 'York', 40],
      ['2024-04-30', 'York', 5],
      ['2025-01-01', 'Leeds', 11],
      ['2025-03-01', 'Leeds', 33],
      ['2025-03-31', 'Leeds', 4],
    ];
    client = await organisationWith(
      server,
      rows.map(([Date, Location, Data]) => ({ Date, Location, Data })),
    );
  });
  const QUARTER = ['2025-01-01', '2025-03-31'];

  test('stands beside the month that it answers to, and names its dates', async () => {
    const result = await ask(client, compared('esg.date.month', QUARTER, 'previousYear'));
    expect(labelledRows(result)).toEqual([
      ['Jan 2025', 11, 10],
      ['Feb 2025', null, 20],
      ['Mar 2025', 37, 30],
    ]);
    const title = 'Jan – Mar 2024';
    expect(result.measures[1]).toMatchObject({ title, total: 60, benchmark: true });
  });

  test('keeps a site that has closed since', async () => {
    expect(await rowsOf(client, compared('esg.location', QUARTER, 'previousYear'))).toEqual([
      ['Leeds', 48, 30],
      ['York', null, 30],
    ]);
  });

  test('gives no day the figures of two, when the earlier month is longer', async () => {
    const april = compared('esg.date.day', ['2024-04-01', '2024-04-30'], 'previousPeriod');
    const result = await ask(client, april);
    expect(result.rows.map(({ values }) => values)).toEqual([
      [40, null],
      [5, null],
    ]);
    expect(result.measures[1].total).toBe(30);
  });

  test('leads to the earlier records', async () => {
    const query = compared('esg.date.month', QUARTER, 'previousYear');
    const { groupings, earlierRange } = await ask(client, query);
    const { items } = await drill(client, {
      measures: [EARLIER],
      timeDimensions: during(QUARTER),
      filters: [groupings[0].categories[1].filter],
      compare: earlierRange,
    });
    expect(items.map(({ date, value }) => [date, value])).toEqual([['2024-02-29', 20]]);
  });

  test('has no total where the records start late, and nothing before all time', async () => {
    const half = ['2024-04-01', '2024-09-30'];
    const late = await ask(client, compared('esg.date.month', half, 'previousPeriod'));
    expect(labelledRows(late)).toEqual([
      ['Apr 2024', 45, null],
      ['Jul 2024', null, 10],
      ['Aug 2024', null, 20],
      ['Sep 2024', null, 30],
    ]);
    expect(late.measures[1].total).toBeNull();
    const always = await ask(client, compared('esg.location', 'All time', 'previousYear'));
    expect(always.rows.map(({ values }) => values[1])).toEqual([null, null]);
  });

  test('shares a yearly record out by the days of its own year', async () => {
    const yearly = await organisationWith(server, [
      { Date: '2024-01-01', End_Date: '2024-12-31', Data: 366 },
      { Date: '2025-01-01', End_Date: '2025-12-31', Data: 730 },
    ]);
    expect(await rowsOf(yearly, compared('esg.date.month', QUARTER, 'previousYear'))).toEqual([
      ['Jan 2025', 62, 31],
      ['Feb 2025', 56, 29],
      ['Mar 2025', 62, 31],
    ]);
  });
});

describe('the top few and filters on the figure', () => {
  let client;
  const ranked = (grouping, ...filters) =>
    rowsOf(client, {
      measures: [{ member: VALUE }],
      dimensions: [{ member: 'esg.location', ...grouping }],
      filters,
    });
  beforeAll(async () => {
    const sites = Object.entries({ A: 50, B: 30, C: 15, D: 12, E: 5 });
    client = await organisationWith(
      server,
      sites.map(([Location, Data]) => ({ Location, Data })),
    );
  });

  test('keeps the smallest', async () => {
    expect(await ranked({ top: 2, smallest: true })).toEqual([
      ['D', 12],
      ['E', 5],
      ['Other', 95],
    ]);
  });

  test('picks the top among those that pass, and Other holds only such values', async () => {
    expect(await ranked({ top: 1 }, where(FIGURE, 'lt', '16'))).toEqual([
      ['C', 15],
      ['Other', 17],
    ]);
    expect(await ranked({ top: 2 }, where(FIGURE, 'gt', '12'))).toEqual([
      ['A', 50],
      ['B', 30],
      ['Other', 15],
    ]);
  });

  test('sorts the series of a chart over time by their figures', async () => {
    const { groupings } = await ask(client, {
      measures: [VALUE],
      dimensions: ['esg.date.month', 'esg.location'],
      order: [[0, 'asc']],
    });
    expect(groupings[1].categories.map(({ label }) => label).join('')).toBe('EDCBA');
  });
});

test('a rate is never a percentage, converts like units, and averages a headcount', async () => {
  const client = await organisationWith(
    server,
    [
      { Indicator: 'Bought', Data: 2, Data_Unit: 'MWh' },
      { Indicator: 'Made', Data: 500, Data_Unit: 'kWh' },
      { Indicator: 'Injuries', Data: 22 },
      ...[100, 110, 120].map((Data, at) => ({
        Indicator: 'Staff',
        Data,
        Date: `2024-0${at + 1}-01`,
      })),
    ],
    { meanings: { Staff: { aggregation: 'level', code: 'people.headcount' } } },
  );
  const named = (name) => ({ member: VALUE, filters: [where('esg.kpi', 'equals', name)] });
  const over = (above, below, rate) => ({
    numerator: named(above),
    denominator: named(below),
    rate,
  });
  const { measures } = await ask(client, {
    measures: [
      over('Bought', 'Made', true),
      over('Made', 'Bought'),
      { ...over('Injuries', 'Staff', true), denominator: { member: VALUE, indicator: 'people' } },
    ],
  });
  expect(measures.map(({ total, unit }) => [total, unit])).toEqual([
    [4, 'kWh/kWh'],
    [25, '%'],
    [0.2, 'Injuries/employee'],
  ]);
});
