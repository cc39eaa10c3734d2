import { expect, test } from 'vitest';
import { viewProps } from '../kit/test-cases';
import bump from './definition';
import { layoutBump } from './layout';
import { nameRows, rankingOf } from './ranks';
import { Typical } from './stories';

const { main } = Typical.data;
const ranks = (result, first) =>
  Object.fromEntries(
    rankingOf(result, first).runners.map(({ category, places }) => [
      category.label,
      places.map((place) => place?.rank ?? '-').join(''),
    ]),
  );

test('ties share a rank, a gap has none, and Other is never ranked', () => {
  expect(ranks(main, 'highest')).toEqual({
    Leeds: '112344',
    Lyon: '221122',
    Porto: '433111',
    Graz: '34-532',
    Turku: '55445-',
  });
});

test('first place can go to the lowest', () => {
  expect(ranks(main, 'lowest').Turku).toBe('11121-');
});

test('a period that a limit may have cut short is not ranked', () => {
  expect(ranks({ ...main, truncated: true }, 'highest').Leeds).toBe('11234');
});

test('each name has a row of its own, with absentees last', () => {
  expect(nameRows(rankingOf(main, 'highest').runners.map(({ places }) => places[5]))).toEqual([
    3, 1, 0, 2, 4,
  ]);
});

test('a point stands level with its rank, and a gap has no point', () => {
  const { courses, rules, labels } = layoutBump(
    viewProps(bump, { data: { main } }),
    main.groupings[0],
    rankingOf(main, 'highest'),
  );
  expect(courses[0].points.map(({ y }) => rules.findIndex(({ from }) => from.y === y) + 1)).toEqual(
    [1, 1, 2, 3, 4, 4],
  );
  expect(courses[3].points[2]).toBeNull();
  expect(labels.map(({ text }) => text)).toContain('Among these 5 only. Other is not ranked.');
});
