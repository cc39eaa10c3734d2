import { expect, test } from 'vitest';
import { bindSlots, dimension, measure, slotQuery } from './slots';

const slots = {
  value: measure(),
  x: dimension({ prefers: 'time', top: 30 }),
  series: dimension({ optional: true, top: 8 }),
};
const query = { measures: ['a', 'b'], dimensions: ['esg.site', 'esg.date.month', 'esg.team'] };

test('a slot takes the grouping that it prefers, and the rest is kept', () => {
  expect(bindSlots(slots, query)).toEqual({
    measures: ['a'],
    groupings: ['esg.date.month', 'esg.site'],
    spare: { measures: ['b'], groupings: ['esg.team'] },
    complete: true,
  });
  expect(query.dimensions).toHaveLength(3);
});

test('a binding is complete once every required slot is filled', () => {
  expect(bindSlots(slots, { measures: ['a'] }).complete).toBe(false);
  expect(bindSlots(slots, { dimensions: ['esg.site'] }).complete).toBe(false);
  expect(bindSlots(slots, { measures: ['a'], dimensions: ['esg.site'] }).complete).toBe(true);
});

test('long tails fold, but never dates or a top that the query set', () => {
  expect(slotQuery(slots, query).dimensions).toEqual([
    'esg.date.month',
    { member: 'esg.site', top: 8 },
  ]);
  const own = [{ member: 'esg.site', top: 3 }];
  expect(slotQuery(slots, { ...query, dimensions: own }).dimensions).toEqual(own);
});

test('a dropped grouping takes its order with it, and leaves the date range', () => {
  const dated = {
    measures: ['a'],
    dimensions: ['esg.site'],
    timeDimensions: [{ dimension: 'esg.date', granularity: 'month', dateRange: 'ytd' }],
    order: [['esg.site', 'asc']],
  };
  expect(slotQuery({ value: measure() }, dated)).toEqual({
    measures: ['a'],
    dimensions: [],
    timeDimensions: [{ dimension: 'esg.date', dateRange: 'ytd' }],
  });
});

test('a dropped measure takes its order with it', () => {
  const order = [
    [1, 'desc'],
    ['b', 'asc'],
    [0, 'asc'],
  ];
  expect(slotQuery(slots, { ...query, order }).order).toEqual([[0, 'asc']]);
});
