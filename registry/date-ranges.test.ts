import { expect, test } from 'vitest';
import { comparedRanges, resolveRange } from './date-ranges';
import { formatRange } from './dates';

const on = (today, fiscalYearStart = '01-01') => ({ today, fiscalYearStart });

test('Q10: on 10 March, this month is set against 1–10 February', () => {
  const range = resolveRange('This month', on('2026-03-10'));
  const { current, previous } = comparedRanges(range, 'previousPeriod', '2026-03-10');
  expect([current, previous].map(formatRange)).toEqual(['1–10 Mar 2026', '1–10 Feb 2026']);
});

test.each([
  ['2026-02-01', '2025-04-06'],
  ['2026-04-05', '2025-04-06'],
  ['2026-04-06', '2026-04-06'],
])('Q11: on %s, a fiscal year from 6 April began on %s', (today, start) => {
  expect(resolveRange('ytd', on(today, '04-06'))).toEqual([start, today]);
});

test.each([
  ['1m', ['2026-01-16', '2026-02-15']],
  ['1y', ['2025-03-01', '2026-02-15']],
  ['Last quarter', ['2025-10-01', '2025-12-31']],
  ['All time', null],
  ['last fortnight', undefined],
])('the range %s', (choice, expected) => {
  expect(resolveRange(choice, on('2026-02-15'))).toEqual(expected);
});

test.each([
  [['2025-02-01', '2025-02-28'], 'previousYear', ['2024-02-01', '2024-02-29']],
  [['2025-03-05', '2025-03-11'], 'previousPeriod', ['2025-02-26', '2025-03-04']],
  [['2024-01-01', '2025-12-31'], 'previousYear', ['2022-01-01', '2023-12-31']],
])('%j by %s', (range, comparison, expected) => {
  expect(comparedRanges(range, comparison, '2026-06-01').previous).toEqual(expected);
});
