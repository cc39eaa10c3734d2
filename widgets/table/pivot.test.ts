import { labelledRows } from 'tessera-esg/registry';
import { expect, test } from 'vitest';
import { pivotOf, pivotQueries } from './pivot';
import { Pivot } from './stories';

test('margins are the true figures, and a missing cell stays a gap', () => {
  const { result, columns } = pivotOf(Pivot.data.main, Pivot.data, true);
  expect(result.measures.map(({ title, total }) => [title, total])).toEqual([
    ['2024', 50],
    ['2025', 68.33],
    ['Overall', 61],
  ]);
  expect(labelledRows(result)).toEqual([
    ['Leeds', 60, 70, 65],
    ['Lyon', 40, 55, 47.5],
    ['Porto', null, 80, 80],
  ]);
  expect(columns.map(({ categories }) => categories[0]?.filter.values)).toEqual([
    ['2024'],
    ['2025'],
    undefined,
  ]);
});

test('asks for each margin by itself, without the limit', () => {
  const queries = pivotQueries({ dimensions: ['esg.location', 'esg.kpi'], limit: 5 });
  const across = { member: 'esg.kpi', top: 24 };
  expect(queries).toEqual({
    main: { dimensions: ['esg.location', across], limit: 5 },
    rowTotals: { dimensions: ['esg.location'] },
    columnTotals: { dimensions: [across] },
  });
  expect(pivotQueries({ dimensions: ['esg.location'] })).toEqual({});
});
