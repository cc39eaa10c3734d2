import { expect, test } from 'vitest';
import { buildResult } from '../build-result';
import { goalOptions, withTargets } from './options';
import { targetColumns } from './sample';
import { amountsText, goalNotes, percentText, statusText } from './words';
import { goalsOf, targetFits } from './goals';
import { chipBand, scoreBand } from './score-bands';

const AUTO = { target: '', goodDirection: 'auto' };
const bySite = (rows, measure = {}) =>
  buildResult({
    groupings: [{ title: 'Site' }],
    measures: targetColumns({ unit: 'kWh', ...measure }),
    rows,
  });
const one = (value, target, goodDirection) =>
  goalsOf(bySite([['A', value, target, value]], { goodDirection }), AUTO)[0];

test.each([
  [110, 100, 'up', '110%', 1, 'good', 'Target met'],
  [110, 100, 'down', '110%', 1, 'bad', 'Over limit'],
  [110, 100, 'neutral', '110%', 1, 'neutral', 'Above target'],
  [100, 100, 'up', '100%', 1, 'good', 'Target met'],
  [100, 100, 'down', '100%', 1, 'good', 'Within limit'],
  [0.1 + 0.2, 0.3, 'down', '100%', 1, 'good', 'Within limit'],
  [9999, 10_000, 'up', '99.9%', 0.9999, 'bad', 'Below target'],
  [10_001, 10_000, 'down', '100.1%', 1, 'bad', 'Over limit'],
  [-20, 100, 'down', '−20%', 0, 'good', 'Within limit'],
  [0, 0, 'down', '–', 0, 'good', 'Within limit'],
  [3, 0, 'down', '–', 1, 'bad', 'Over limit'],
  [0, 0, 'up', '–', 1, 'good', 'Target met'],
  [-60, -50, 'down', '–', 0, 'good', 'Within limit'],
  [-40, -50, 'down', '–', 1, 'bad', 'Over limit'],
  [-60, -50, 'up', '–', 0, 'bad', 'Below target'],
])('%d against %d, good when %s', (value, target, direction, ...expected) => {
  const goal = one(value, target, direction);
  expect([percentText(goal), goal.fill, goal.tone, statusText(goal)]).toEqual(expected);
});

test('only progress for which higher is better is a score', () => {
  expect(['up', 'down', 'neutral'].map((way) => one(40, 100, way).score)).toEqual([
    40,
    undefined,
    undefined,
  ]);
});

test('the bands change on the right side of each limit', () => {
  expect([75, 74.9, 65.1, 65, 51.1, 51, 35.1, 35].map(scoreBand)).toEqual([0, 1, 1, 2, 2, 3, 3, 4]);
  expect([80, 79.9, 65, 64.9, 50, 49.9, 35, 34.9, 20, 19.9].map(chipBand)).toEqual([
    0, 1, 1, 2, 2, 3, 3, 4, 4, 5,
  ]);
});

test('a target counts only against its own records, and a row without one borrows nothing', () => {
  const goals = goalsOf(
    bySite(
      [
        ['A', 130, 100, 80],
        ['B', 7, null, null],
      ],
      { goodDirection: 'down' },
    ),
    AUTO,
  );
  expect(goals.map((goal) => [percentText(goal), amountsText(goal), statusText(goal)])).toEqual([
    ['80%*', '80 of 100 kWh', 'Within limit'],
    ['–', '7 kWh', 'No target'],
  ]);
  expect(goals.map(({ mark }) => mark.measure)).toEqual([2, 0]);
  expect(goalNotes(goals)).toEqual(['* Only records with a target.']);
});

test('a target in another unit is converted, and one of another kind is not used', () => {
  const result = bySite([['A', 2, 4000, 2000]], { unit: 'kWh' });
  result.measures[0].unit = 'MWh';
  expect(goalsOf(result, AUTO)[0]).toMatchObject({
    percent: 50,
    partial: false,
    basis: { amount: 4 },
  });
  result.measures[0].unit = 'kg';
  expect(goalsOf(result, AUTO)[0].side).toBeUndefined();
});

test('without targets: 100% for a percentage, else last year, else the total, never a verdict', () => {
  const rows = [
    ['A', 30, null, null],
    ['B', 10, null, null],
  ];
  const read = (result) =>
    goalsOf(result, AUTO).map(({ basis, percent, tone }) => [basis?.kind, percent, tone]);
  expect(read(bySite(rows, { unit: '%', goodDirection: 'up' }))[0]).toEqual([
    'scale',
    30,
    'neutral',
  ]);
  expect(read(bySite(rows))[0]).toEqual(['total', 75, 'neutral']);
  expect(read(bySite(rows, { additive: false }))[0]).toEqual([undefined, undefined, 'neutral']);
  const dated = bySite(rows, { goodDirection: 'down' });
  dated.rows[0].previous = [20];
  expect(read(dated)).toEqual([
    ['lastYear', 150, 'neutral'],
    [undefined, undefined, 'neutral'],
  ]);
  expect(goalNotes(goalsOf(dated, AUTO)).join(' ')).toMatch(/last year.*Target column/);
});

test('a typed target replaces the records’, skips Other and needs one unit', () => {
  const typed = { target: '1,000', goodDirection: 'down' };
  const goals = goalsOf(
    bySite([
      ['A', 500, 10, 5],
      ['Other', 3000, 10, 5],
    ]),
    typed,
  );
  expect(goals.map(({ percent, tone }) => [percent, tone])).toEqual([
    [50, 'good'],
    [undefined, 'neutral'],
  ]);
  expect(targetFits(goals, typed)).toBe(true);
  const unlike = buildResult({ measures: [{ unit: 'kWh' }, { unit: 'kg' }], rows: [[1, 2]] });
  expect(targetFits(goalsOf(unlike, typed), typed)).toBe(false);
  const valid = (target) => goalOptions.isValidSync({ target });
  expect(['0', '-2.5', '1,200', '1,5', '0,500', '5 t'].map(valid)).toEqual([
    true,
    true,
    true,
    false,
    false,
    false,
  ]);
});

test('each row follows its own indicator’s direction and unit', () => {
  const result = bySite(
    [
      ['Gas', 11, 10, 11],
      ['Training', 11, 10, 11],
    ],
    { unit: null, mixedUnits: [] },
  );
  Object.assign(result.rows[0], { units: ['kWh', 'kWh', 'kWh'], goodDirections: ['down'] });
  Object.assign(result.rows[1], { units: ['h', 'h', 'h'], goodDirections: ['up'] });
  expect(goalsOf(result, AUTO).map((goal) => [amountsText(goal), goal.tone])).toEqual([
    ['11 of 10 kWh', 'bad'],
    ['11 of 10 h', 'good'],
  ]);
});

test('shortened figures that differ never look alike', () => {
  expect(amountsText(one(100_001, 100_000, 'down'))).toBe('100,001 of 100,000 kWh');
});

test('an order by position follows its measure past the added columns', () => {
  const query = withTargets({ measures: ['esg.data', 'esg.count'], order: [[1, 'asc']] }, [
    'target',
  ]);
  expect(query.measures[query.order[0][0]]).toBe('esg.count');
});
