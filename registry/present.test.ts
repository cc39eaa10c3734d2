import { expect, test } from 'vitest';
import { buildResult } from '../widgets/kit/build-result';
import { presented } from './present';
import { labelledRows } from './result';

const site = { title: 'Site' };
const show = (sketch, options) => presented({ main: buildResult(sketch) }, options).main;

test('a unit converts its own kind, names a count and leaves the rest alone', () => {
  const result = show(
    {
      groupings: [site],
      measures: [{ unit: 'kWh' }, { unit: 'l' }],
      rows: [
        ['A', 1100, 5],
        ['B', null, 7],
      ],
      previous: { dateRange: ['2024-01-01', '2024-12-31'], totals: [900, 9] },
    },
    { unit: 'MWh' },
  );
  expect(labelledRows(result)).toEqual([
    ['A', 1.1, 5],
    ['B', null, 7],
  ]);
  expect(result.measures.map(({ unit, total }) => [unit, total])).toEqual([
    ['MWh', 1.1],
    ['l', 12],
  ]);
  expect(result.previous.totals).toEqual([0.9, 9]);
  expect(show({ rows: [[4]] }, { unit: 'people' }).measures[0]).toMatchObject({
    unit: 'people',
    total: 4,
  });
});

test("a row's earlier figure converts with it", () => {
  const main = buildResult({ measures: [{ unit: 't' }], rows: [[2]] });
  main.rows[0].previous = [3];
  expect(presented({ main }, { unit: 'kg' }).main.rows[0]).toMatchObject({
    values: [2000],
    previous: [3000],
  });
});

test('a count beside a measure does not take that measure’s unit', () => {
  const result = show({ measures: [{ unit: 'kWh' }, {}], rows: [[2000, 4]] }, { unit: 'MWh' });
  expect(result.measures.map(({ unit }) => unit)).toEqual(['MWh', null]);
});

const PERCENT = { unitType: 'PERCENT' };

test('Q9: shares are of the true total, or of each group when split', () => {
  const top = {
    groupings: [site],
    measures: [{ total: 200 }],
    rows: [
      ['A', 100],
      ['B', 60],
    ],
  };
  expect(labelledRows(show(top, PERCENT))).toEqual([
    ['A', 50],
    ['B', 30],
  ]);
  const rows = [
    ['A', 'Gas', 30],
    ['A', 'Oil', 10],
    ['B', 'Gas', 5],
  ];
  const split = show({ groupings: [site, { title: 'Fuel' }], rows }, PERCENT);
  expect(split.rows.map(({ values }) => values[0])).toEqual([75, 25, 100]);
});

test.each([
  ['averages', { additive: false }, 5],
  ['negatives', {}, -5],
])('%s have no shares', (_, measure, value) => {
  const rows = [
    ['A', 20],
    ['B', value],
  ];
  expect(labelledRows(show({ groupings: [site], measures: [measure], rows }, PERCENT))).toEqual(
    rows,
  );
});
