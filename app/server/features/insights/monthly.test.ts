import { expect, test } from 'vitest';
import { heldMonthly, limitedDays } from './monthly';

const count = (month: string, location: number, amount: number) => ({
  date: `2026-${month}-01`,
  places: { company: null, department: null, location },
  amount,
});

test('a quarterly headcount fills its quarters, and a team that is gone stops counting', () => {
  const held = heldMonthly([count('01', 1, 10), count('04', 1, 12), count('01', 2, 5)]);
  const of = (location: number): number[] =>
    held.filter(({ places }) => places.location === location).map(({ amount }) => amount);
  expect([of(1), of(2)]).toEqual([
    [10, 10, 10, 12, 12, 12],
    [5, 5, 5],
  ]);
});

test('two rounds in a month do not count its days twice', () => {
  const round = (date: string, limited: number) => ({
    date,
    groups: [{ department: 1, location: 1, people: 10, limited }],
  });
  const rows = limitedDays([round('2026-01-05', 0.25), round('2026-01-19', 0.75)], 240);
  expect(rows.map(({ date, amount }) => [date, amount])).toEqual([
    ['2026-01-01', 25],
    ['2026-01-01', 75],
  ]);
});
