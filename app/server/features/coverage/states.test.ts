import { expect, test } from 'vitest';
import { statesOf } from './states';

const MONTHS = Array.from({ length: 12 }, (_, at) => at);
const NOTHING = { location: 'A', reported: [], spread: [], outliers: [], latestSpan: 1 };
const drawn = (site) =>
  statesOf({ ...NOTHING, ...site }, MONTHS, 11, 11)
    .map((state) => state[0])
    .join('');

test.each([
  ['monthly, with the last month not yet due', [1, 2, 4], 'nrrgrggggggn'],
  ['one date in each quarter, with one missed', [0, 3, 9], 'rssrssgggrsn'],
  ['two figures that happen to be a quarter apart', [0, 3], 'rggrgggggggn'],
])('%s', (_, reported, expected) => {
  const states = drawn({ reported });
  expect(states).toBe(expected);
});

test('a quarter is no gap until it is over', () => {
  expect(drawn({ spread: [3, 4, 5], latestSpan: 3 })).toBe('nnnsssgggnnn');
});
