import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { read } from '../../../../../tests/api/support/read';
import { ACTIVITY_COLUMNS } from '../../../platform/activity';
import { stagedAttribute, stagedLine, writeParquet } from '../convert/staged-file';
import { fileWarnings } from '../file-warnings';
import { findOutliers, findOverlaps } from './compare';
import { countOf } from './positions';

let folder, instance, duckdb;
let files = 0;
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'tessera-'));
  instance = await DuckDBInstance.create(':memory:', { threads: '1' });
  duckdb = await instance.connect();
});
afterAll(async () => {
  instance.closeSync();
  await rm(folder, { recursive: true });
});

const BLANK = Object.fromEntries(Object.keys(ACTIVITY_COLUMNS).map((name) => [name, '']));
const USUAL = { indicator: 'Gas', unit: 'kWh', location: 'Leeds', date: '2024-03-01', value: 1 };

async function fileOf(records) {
  const id = ++files;
  const [staged, path] = [join(folder, `${id}.tsv`), join(folder, `${id}.parquet`)];
  const line = (record, at) => stagedLine({ ...BLANK, ...USUAL, source_row: at + 2, ...record });
  await writeFile(staged, records.map(line).join(''));
  await writeParquet(duckdb, staged, path);
  return { id, path, dropped: [], restrictions: {} };
}

const comparing = async (records) => ({
  select: async (sql) => (await duckdb.runAndReadAll(sql)).getRowObjectsJson(),
  naming: {
    aliases: {
      indicator: new Map([['Gas', 1]]),
      company: new Map(),
      department: new Map(),
      location: new Map([
        ['Leeds', 1],
        ['Leeds HQ', 1],
      ]),
    },
    mergedUnits: new Map(),
  },
  indicators: [{ id: 1, name: 'Gas', unit: 'kWh', aggregation: 'sum' }],
  file: await fileOf(records),
});

const overlap = async (older, newer) =>
  (await findOverlaps(await comparing(newer), [await fileOf(older)]))[0];
const monthly = (values, more = {}, year = 2024) =>
  values.map((value, at) => ({ date: `${year}-${at + 1}-01`, value, ...more }));
const column = (heading, text) => ({ attributes: stagedAttribute(heading, text) });
const paid = (date, value, supplier = 'Acme') => ({ date, value, supplier, unit: 'GBP' });
const YEAR = { date: '2024-01-01', end_date: '2024-12-31' };

describe('which of the older records a file repeats', () => {
  test.each([
    ['a month dated by its last day', monthly([1, 2, 3]), [{ date: '2024-03-31' }], '2-2'],
    ['a year, given again by month', [YEAR], monthly([1, 2]), '0-0'],
    ['months, given again as a year', monthly([1, 2, 3]), [YEAR], '0-2'],
    ['the next day', [{}], [{ date: '2024-03-02' }], undefined],
    ['a later hour', [{ time: '11:00' }, { time: '12:00' }], [{ time: '12:00' }], '1-1'],
    [
      'a bill that starts as the last one ends',
      [{ date: '2024-01-17', end_date: '2024-02-16' }],
      [{ date: '2024-02-16', end_date: '2024-03-16' }],
      undefined,
    ],
    ['another site', [{}, { location: 'York' }], [{ location: 'York' }], '1-1'],
    ['a merged spelling', [{}], [{ location: 'Leeds HQ' }], '0-0'],
    [
      'one of two meters',
      [column('Meter', 'A'), column('Meter', 'B')],
      [column('METER', 'b')],
      '1-1',
    ],
    ['the total of two meters', [column('Meter', 'A'), column('Meter', 'B')], [{}], '0-1'],
    ['another gender', [{ gender: 'male' }], [{ gender: 'female' }], undefined],
    ['an estimate, now read', [column('Status', 'Estimate')], [column('Status', 'Actual')], '0-0'],
    ['a unit of another kind', [{}], [{ unit: 'm3' }], undefined],
    [
      'other payments in the month',
      [paid('2024-03-01', 50), paid('2024-04-01', 50)],
      [paid('2024-03-01', 70), paid('2024-03-01', 50, 'Bolt'), paid('2024-03-09', 50)],
      undefined,
    ],
    [
      'one of two like payments',
      [paid('2024-03-04', 9), paid('2024-03-04', 50), paid('2024-03-04', 50)],
      [paid('2024-03-04', 50)],
      '1-1',
    ],
    ['a month’s cost, corrected', monthly([5, 6, 7], { unit: 'GBP' }), [{ unit: 'GBP' }], '2-2'],
  ])('%s', async (_, older, newer, positions) => {
    expect((await overlap(older, newer))?.positions).toBe(positions);
  });

  test('E6: the same records, saved in another order and unit', async () => {
    const saved = monthly([1, 2.5], { unit: 'MWh' }).reverse();
    expect(await overlap(monthly([1000, 2500]), saved)).toMatchObject({
      identical: true,
      figures: [{ unit: 'MWh', older: { total: 3.5 }, newer: { total: 3.5, to: '2024-02-29' } }],
    });
  });
});

describe('outliers', () => {
  const SEASONS = [12000, 11000, 8000, 4000, 1500, 400, 3, 5, 900, 4500, 9000, 11500];
  const flagged = async (records, history = []) => {
    const others = history.length > 0 ? [await fileOf(history)] : [];
    return (await findOutliers(await comparing(records), others)).outliers;
  };

  test.each([
    ['the seasons', monthly(SEASONS), []],
    ['a summer figure in Wh', monthly(SEASONS.with(4, 1_500_000)), [6]],
    ['a winter figure in MWh', monthly(SEASONS.with(1, 11)), [3]],
    ['heating that stops', monthly([900, 800, 2, 0, 0, 850, 950]), []],
    ['payments', [9, 12, 40_000, 11, 10].map((sum, at) => paid(`2024-03-1${at}`, sum)), []],
    ['a small site', [...monthly([900, 800, 850, 870]), { location: 'Hut', value: 0.5 }], []],
  ])('%s', async (_, records, rows) => {
    expect((await flagged(records)).map(({ row }) => row)).toEqual(rows);
  });

  test('a file in the wrong unit is judged by its history', async () => {
    const history = monthly([1, 2, 3], { unit: 'MWh' }, 2023);
    const found = await flagged(monthly([2e6, 2e6, 3e6, 2e6]), history);
    expect(found).toHaveLength(4);
    expect(found[0]).toMatchObject({ row: 2, value: 2e6, usual: 2000, low: 1000, high: 3000 });
  });
});

test('a row that repeats another in every cell is found, unless it is zero', async () => {
  const rows = ['A,1001,5', 'A,1002,5', 'A,1001,5', 'B,1003,0', 'B,1003,0'];
  const lines = [
    'Date,Supplier,Transaction number,Amount (£)',
    ...rows.map((row) => `2024-03-01,${row}`),
  ];
  expect(fileWarnings(await read(lines.join('\n')), {}, [])).toEqual([
    'This file has 1 repeated row: row 4 repeats row 2. Each one is counted.',
  ]);
});

test('a record that two rules drop is counted once', () => {
  expect(countOf(['0-4,9-9', '3-6', '1-2'])).toBe(8);
});
