import { expect, test } from 'vitest';
import goals from './definition';
import { USUAL_MAPPING } from './goals';
import { goalsOf } from './progress';
import { Typical } from './stories';

const { main } = Typical.data;

test("a goal's status follows its indicators' good directions", () => {
  const all = goalsOf(main, USUAL_MAPPING);
  expect(all).toHaveLength(17);
  expect([1, 3, 5, 6, 7, 14, 16].map((number) => all[number - 1].status)).toEqual([
    'unmapped',
    'improving',
    'measured',
    'worsening',
    'mixed',
    'noData',
    'measured',
  ]);
  expect(all[2].indicators[0].change.percent).toBe(-25);
});

test('nothing is judged without earlier figures', () => {
  expect(goalsOf({ ...main, previous: undefined }, USUAL_MAPPING)[2].status).toBe('measured');
});

test('an indicator under two goals is asked for once, and a goal can be emptied', () => {
  const mapping = Object.fromEntries(Object.keys(USUAL_MAPPING).map((goal) => [goal, []]));
  const options = goals.options.validateSync({
    mapping: { ...mapping, 1: ['esg.count'], 2: ['esg.count'] },
  });
  expect(goals.queries({}, options).main.measures).toEqual(['esg.count']);
  const [first, second, third] = goalsOf(main, options.mapping);
  expect([first.indicators[0].measure, second.indicators[0].measure, third.status]).toEqual([
    0,
    0,
    'unmapped',
  ]);
});

test('takes 24 indicators and refuses 25', () => {
  const more = (count) =>
    Array.from({ length: count }, (_, at) => ({ member: 'esg.data', indicator: at + 1 }));
  expect([8, 9].map((count) => goals.options.isValidSync({ mapping: { 1: more(count) } }))).toEqual(
    [true, false],
  );
});
