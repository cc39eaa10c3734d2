import { expect, test } from 'vitest';
import { readDates, readGrouping, writeDates } from './address';

test.each([
  ['ytd', 'ytd'],
  ['Last quarter', 'last-quarter'],
  ['All time', 'all-time'],
  [['2024-02-29', '2024-03-31'], '2024-02-29..2024-03-31'],
])('%j is written as %s, and read back', (choice, text) => {
  expect([writeDates(choice), readDates(text)]).toEqual([text, choice]);
});

test.each([
  null,
  '',
  'soon',
  '2024-01-01',
  '2023-02-29..2023-03-01',
  '2024-03-01..2024-01-01',
  '0001-01-01..9999-12-31',
  '2024-01-01..2024-02-01..2024-03-01',
])('%j is no range', (text) => {
  expect(readDates(text)).toBeUndefined();
});

test('an unknown grouping is the default', () => {
  expect(['week', 'none', 'fortnight', null].map(readGrouping)).toEqual([
    'week',
    'none',
    'auto',
    'auto',
  ]);
});
