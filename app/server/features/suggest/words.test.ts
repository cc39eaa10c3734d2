import { expect, test } from 'vitest';
import { phraseOf } from './grammar';
import { corrected, keysOf } from './words';

const KNOWN = ['electricity', 'site', 'gas', 'water', 'waste', 'location', 'heat'];

test.each([
  ['electrcity', 'electricity'],
  ['eletcricty', 'electricity'],
  ['elect', 'electricity'],
  ['sit', 'site'],
  ['gsa', 'gas'],
  ['awter', 'water'],
  ['loaction', 'location'],
  ['later', undefined],
  ['paste', undefined],
  ['gap', undefined],
  ['heap', undefined],
  ['site2', undefined],
])('%s is taken for %s', (typed, meant) => {
  expect(corrected(typed, KNOWN)).toBe(meant);
});

test.each([
  ['last year', 'Last year'],
  ['year to date', 'ytd'],
  ['past 6 months', 'last 6 months'],
  ['2024', ['2024-01-01', '2024-12-31']],
  ['Q1 2025', ['2025-01-01', '2025-03-31']],
  ['2024 H2', ['2024-07-01', '2024-12-31']],
  ['Feb 2024', ['2024-02-01', '2024-02-29']],
  ['November', ['2024-11-01', '2024-11-30']],
  ['Nov to Feb 2024', ['2023-11-01', '2024-02-29']],
  ['2022-2024', ['2022-01-01', '2024-12-31']],
  ['since March', ['2025-03-01', '2025-05-10']],
  ['last financial year', ['2024-04-06', '2025-04-05']],
  ['2024-02-30', undefined],
  ['2024 to 2022', undefined],
])('on 10 May 2025, "%s" is %j', (words, range) => {
  const calendar = { today: '2025-05-10', fiscalYearStart: '04-06' };
  expect(phraseOf(keysOf(words), calendar)?.range).toEqual(range);
});
