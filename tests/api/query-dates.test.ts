import { labelledRows } from 'tessera-esg/registry';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ask, drill, during, labelsOf, organisationWith, rowsOf, totalOf } from './support/query';
import { startServer } from './support/server';

let server;
beforeAll(async () => {
  server = await startServer({ now: '2026-03-10T12:00:00Z' });
});
afterAll(() => server.stop());

const dated = (values, options = undefined) =>
  organisationWith(
    server,
    Object.entries(values).map(([Date, Data]) => ({ Date, Data })),
    options,
  );
const over = (range, granularity = undefined, more = {}) => ({
  measures: ['esg.data'],
  timeDimensions: during(range, granularity),
  ...more,
});

test('Q4: a month without rows is a gap, and a zero is a zero', async () => {
  const acme = await dated({ '2024-01-10': 10, '2024-03-10': 0 });
  const result = await ask(acme, over('All time', 'month'));
  expect(labelsOf(result)).toEqual(['Jan 2024', 'Feb 2024', 'Mar 2024']);
  expect(result.rows).toEqual([
    { at: [0], values: [10] },
    { at: [2], values: [0] },
  ]);
  expect(result.dateRange).toBeNull();

  const empty = await ask(acme, over('This year', 'month'));
  expect(empty).toMatchObject({
    rows: [],
    available: ['2024-01-10', '2024-03-10'],
    dateRange: ['2026-01-01', '2026-12-31'],
  });
  expect(labelsOf(empty)).toEqual(['Jan 2026', 'Feb 2026', 'Mar 2026']);
  await expect(ask(acme, over('All time', 'minute'))).rejects.toThrow(
    /That would be 86,401 minutes/,
  );
});

test('Q19: a week starts on Monday, even across the new year', async () => {
  const acme = await dated({ '2024-12-30': 7, '2025-01-02': 11 });
  expect(await rowsOf(acme, over('All time', 'week'))).toEqual([['30 Dec 2024', 18]]);
  expect(await rowsOf(acme, over('All time', 'year'))).toEqual([
    ['2024', 7],
    ['2025', 11],
  ]);
});

test('Q10: an unfinished month is set against the same days of the one before', async () => {
  const acme = await dated({
    '2026-02-03': 1,
    '2026-02-10': 2,
    '2026-02-11': 4,
    '2026-03-10': 8,
    '2026-03-11': 16,
  });
  const result = await ask(acme, over('This month', undefined, { compare: 'previousPeriod' }));
  expect(result).toMatchObject({
    dateRange: ['2026-03-01', '2026-03-10'],
    measures: [{ total: 8 }],
    previous: { dateRange: ['2026-02-01', '2026-02-10'], totals: [3] },
  });
  const unmatched = [
    ['This month', 'previousYear'],
    ['All time', 'previousPeriod'],
    [['2026-03-01', '2026-04-30'], 'previousPeriod'],
  ];
  for (const [range, compare] of unmatched) {
    expect((await ask(acme, over(range, undefined, { compare }))).previous).toBeUndefined();
  }
});

test('months that are not reported yet are left out on both sides, so they are no fall', async () => {
  const acme = await dated({
    '2025-01-01': 10,
    '2025-02-01': 10,
    '2025-03-01': 10,
    '2026-01-01': 11,
  });
  expect(await ask(acme, over('ytd', undefined, { compare: 'previousYear' }))).toMatchObject({
    dateRange: ['2026-01-01', '2026-01-31'],
    measures: [{ total: 11 }],
    previous: { dateRange: ['2025-01-01', '2025-01-31'], totals: [10] },
  });
});

test('an old file does not make one month of last year stand for the whole of it', async () => {
  const rows = ['2021-06-01', '2024-11-01', '2025-07-01', '2025-11-01'].map((Date) => ({
    Date,
    Data: 10,
  }));
  const query = {
    measures: ['esg.data'],
    timeDimensions: during('Last year'),
    compare: 'previousYear',
  };
  expect((await ask(await organisationWith(server, rows), query)).previous).toBeUndefined();
  const steady = await organisationWith(server, [...rows, { Date: '2023-11-01', Data: 10 }]);
  expect((await ask(steady, query)).previous.totals).toEqual([10]);
});

test('monthly figures dated at the month end reach back to the start of their month', async () => {
  const acme = await dated({ '2024-01-31': 1, '2024-02-29': 2, '2025-01-31': 4, '2025-02-28': 8 });
  const { previous } = await ask(
    acme,
    over(['2025-01-01', '2025-02-28'], undefined, { compare: 'previousYear' }),
  );
  expect(previous).toEqual({ dateRange: ['2024-01-01', '2024-02-29'], totals: [3] });
});

test('Q11: the year to date, and fiscal quarters and years, start with the fiscal year', async () => {
  const early = await startServer({ now: '2026-02-01T12:00:00Z' });
  try {
    const rows = [
      { Date: '2025-04-05', Data: 1 },
      { Date: '2025-04-06', Data: 2 },
      { Date: '2026-01-05', End_Date: '2026-01-08', Data: 40 },
    ];
    const acme = await organisationWith(early, rows, { settings: { fiscalYearStart: '04-06' } });
    expect(await ask(acme, over('ytd'))).toMatchObject({
      dateRange: ['2025-04-06', '2026-02-01'],
      measures: [{ total: 42 }],
    });
    const fiscal = (granularity) => rowsOf(acme, over('All time', granularity, { fiscal: true }));
    expect(await fiscal('year')).toEqual([
      ['FY 2024/25', 1],
      ['FY 2025/26', 42],
    ]);
    expect(await fiscal('quarter')).toEqual([
      ['FY 2024/25 Q4', 1],
      ['FY 2025/26 Q1', 2],
      ['FY 2025/26 Q3', 10],
      ['FY 2025/26 Q4', 30],
    ]);
  } finally {
    await early.stop();
  }
});

test('relative ranges follow the clock and the time zone of the query', async () => {
  const acme = await dated({ '2026-03-10': 1 });
  const ranges = {
    yesterday: ['2026-03-09', '2026-03-09'],
    'last week': ['2026-03-02', '2026-03-08'],
    'Last 3 months': ['2025-12-01', '2026-02-28'],
    'next 7 days': ['2026-03-11', '2026-03-17'],
    'next quarter': ['2026-04-01', '2026-06-30'],
    'from 7 days ago to now': ['2026-03-03', '2026-03-10'],
    '2 weeks ago': ['2026-02-24', '2026-02-24'],
  };
  for (const [words, range] of Object.entries(ranges)) {
    expect((await ask(acme, over(words))).dateRange, words).toEqual(range);
  }
  const { dateRange } = await ask(acme, over('today', undefined, { timezone: 'Pacific/Auckland' }));
  expect(dateRange).toEqual(['2026-03-11', '2026-03-11']);
});

test('the automatic interval suits the range, but is never finer than the records', async () => {
  const interval = async (client, range) =>
    (await ask(client, over(range, 'auto'))).groupings[0].granularity;
  const daily = await dated({ '2024-01-01': 1, '2024-01-02': 1, '2024-06-03': 1 });
  expect(await interval(daily, ['2024-01-01', '2024-01-10'])).toBe('day');
  expect(await interval(daily, ['2024-01-01', '2024-01-31'])).toBe('week');
  expect(await interval(daily, 'All time')).toBe('month');
  const monthly = await dated({ '2024-01-31': 1, '2024-02-01': 1, '2024-03-15': 1 });
  expect(await interval(monthly, ['2024-01-01', '2024-01-31'])).toBe('month');
  const annual = await dated({ '2022-12-31': 1, '2023-12-31': 1 });
  expect(await interval(annual, 'All time')).toBe('year');
});

test("an hour's filter selects just that hour's records", async () => {
  const acme = await dated({
    '2024-03-31 00:30': 1,
    '2024-03-31 01:00': 2,
    '2024-03-31 01:59': 4,
    '2024-03-31 03:00': 8,
  });
  const result = await ask(acme, over('All time', 'hour'));
  expect(labelsOf(result)).toHaveLength(4);
  expect(labelledRows(result)).toEqual([
    ['31 Mar 2024 00:00', 1],
    ['31 Mar 2024 01:00', 6],
    ['31 Mar 2024 03:00', 8],
  ]);
  const query = { measures: ['esg.data'], filters: [result.groupings[0].categories[1].filter] };
  expect(await totalOf(acme, query)).toBe(6);
  expect((await drill(acme, query)).items.map(({ time }) => time)).toEqual([
    '01:00:00',
    '01:59:00',
  ]);
});
