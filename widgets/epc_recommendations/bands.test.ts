import { expect, test } from 'vitest';
import { buildingsOf, LETTERS, standingOf } from './bands';
import { measuresFor } from './measures';
import { LettersOnly, Typical } from './stories';

const bands = (scale, ratings) =>
  ratings.map((one) => LETTERS[standingOf(one, scale).band]).join('');

test('both sides of every limit', () => {
  const commercial = [-4, 25, 26, 50, 51, 75, 76, 100, 101, 125, 126, 150, 151];
  expect(bands('commercial', commercial)).toBe('AABBCCDDEEFFG');
  expect(bands('homes', [104, 92, 91, 81, 80, 69, 68, 55, 54, 39, 38, 21, 20])).toBe(
    'AABBCCDDEEFFG',
  );
  expect(
    [standingOf(76, 'commercial'), standingOf(60, 'homes')].map((one) => one.distance),
  ).toEqual([1, 9]);
});

test('a building stands at its latest rating, and the worst comes first', () => {
  const { rated } = buildingsOf(Typical.data.main, 'commercial');
  expect(rated.map(({ name, rating, distance, date }) => [name, rating, distance, date])).toEqual([
    ['Sample mill', 118, 18, 'Jun 2025'],
    ['Sample depot', 79, 4, 'Mar 2024'],
    ['Sample office', 62, 12, 'Sep 2024'],
    ['Sample lab', 22, undefined, 'Feb 2025'],
  ]);
  expect(rated.map((one) => measuresFor(one, 'commercial').at(-1))).toEqual([
    'Solar panels',
    'Presence and daylight controls',
    'Roof insulation',
    undefined,
  ]);
});

test('letters give a band but no distance, and anything else is counted apart', () => {
  const { rated, unread } = buildingsOf(LettersOnly.data.main, 'commercial');
  expect(rated.map(({ band, distance }) => [LETTERS[band], distance])).toEqual([
    ['E', undefined],
    ['A', undefined],
  ]);
  expect(unread).toBe(1);
});
