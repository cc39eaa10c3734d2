import { expect, test } from 'vitest';
import { courseOf, rank } from './ranking';
import { Typical } from './stories';

test('shares are of all suppliers, shown or not', () => {
  const { partners, rest, reported, missing } = rank(Typical.data, 2);
  expect(partners.map(({ value, share, course }) => [value, share, course])).toEqual([
    [600, 60, 'falling'],
    [300, 30, 'rising'],
  ]);
  expect(rest).toEqual({ count: 2, value: 100, share: 10 });
  expect([reported, missing]).toEqual([4, ['Sample caterers', 'Sample printers']]);
});

test('a missed report is no fall, and two reports are no trend', () => {
  const [, , packaging, cleaners] = rank(Typical.data, 4).partners;
  expect([packaging.course, cleaners.course]).toEqual(['steady', undefined]);
  expect([courseOf([98, 100, 102]), courseOf([97, 100, 103])]).toEqual(['steady', 'rising']);
});

test('nobody is called missing from a list that was cut short', () => {
  const main = { ...Typical.data.main, truncated: true };
  expect(rank({ ...Typical.data, main }, 2).missing).toBeUndefined();
});
