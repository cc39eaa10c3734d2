import { labelledRows } from 'tessera-esg/registry';
import { expect, test } from 'vitest';
import { buildResult } from '../kit/build-result';
import { pivotOf } from './pivot';
import { pivotQueries } from './pivot-queries';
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

test('Q5: each column of one unit has its total, and a row of several has none', () => {
  const [site, kind] = [{ title: 'Site' }, { title: 'Kind' }];
  const measures = [{ total: null, totalReason: 'mixedUnits', mixedUnits: [] }];
  const main = buildResult({
    groupings: [site, kind],
    measures,
    rows: [
      ['A', 'Gas', 3],
      ['A', 'Oil', 5],
    ],
  });
  const columnTotals = buildResult({
    groupings: [kind],
    measures,
    rows: [
      ['Gas', 3],
      ['Oil', 5],
    ],
  });
  ['kWh', 'l'].forEach((unit, at) => (columnTotals.rows[at].units = [unit]));
  const { result } = pivotOf(main, { columnTotals }, true);
  expect(result.measures.map(({ total, unit }) => [total, unit])).toEqual([
    [3, 'kWh'],
    [5, 'l'],
    [null, null],
  ]);
});
