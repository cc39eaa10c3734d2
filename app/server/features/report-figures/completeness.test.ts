import { expect, test } from 'vitest';
import type { DateRange } from 'tessera-esg/registry';
import { completenessOf, type Year } from './completeness';
import type { Flow } from './series';

const ALL = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const DESK = { today: '2026-01-01', sites: new Map() };

/** Months run on past 12 into the next year. */
function yearOf(year: number, flow: Flow, months: number[], each = 10): Year {
  const amounts = new Map(months.map((month) => [year * 12 + month - 1, each]));
  const one = { what: 'Gas', site: null, flow, amounts, isDoubled: false };
  const dates: DateRange = [`${year}-01-01`, `${year}-12-31`];
  return { dates, series: new Map(months.length > 0 ? [['gas', one]] : []) };
}

test.each<[Flow, number[], number[], string | undefined, number]>([
  ['steady', ALL, [], undefined, 0],
  [
    'steady',
    [1, 2, 3, 4, 5, 6, 8, 9, 10],
    [],
    'no records for Jul 2024 and Nov 2024 to Dec 2024',
    3 / 12,
  ],
  ['steady', [3, 6, 9, 12], [], undefined, 0],
  ['steady', [1, 4, 7], [], 'no records for Oct 2024', 1 / 4],
  ['steady', [6, 12], [], undefined, 0],
  ['steady', [12], [], undefined, 0],
  ['steady', [1], ALL, 'no records for Feb 2024 to Dec 2024', 11 / 12],
  ['steady', [2, 7, 11], [], 'records only for Feb 2024, Jul 2024 and Nov 2024', 0],
  ['steady', [], ALL, 'no records in this period, though there are some a year earlier', 1],
  ['level', [7, 8, 9, 10, 11, 12], ALL, undefined, 0],
  ['level', [1, 2, 3, 4, 5, 6, 7, 8, 9], ALL, 'no records for Oct 2024 to Dec 2024', 0],
  ['occasional', [1, 2, 3, 5, 6, 7, 9, 10], ALL, undefined, 0],
  ['occasional', [1, 2, 3, 4, 5, 6], ALL, 'no records for Jul 2024 to Dec 2024', 1 / 2],
  ['rare', [], [4], undefined, 0],
])('a %s series in months %j, after %j', (flow, now, before, gap, shortfall) => {
  expect(completenessOf(DESK, yearOf(2024, flow, now), yearOf(2023, flow, before))).toEqual({
    gaps: gap ? [`Gas: ${gap}.`] : [],
    shortfall,
  });
});

test('one large figure beside monthly ones is a total for the year', () => {
  const [now, before] = [yearOf(2024, 'steady', [12], 110), yearOf(2023, 'steady', ALL)];
  expect(completenessOf(DESK, now, before).gaps).toEqual([]);
});

test('a year from 6 April lacks neither April, whichever day the records are dated', () => {
  const dates: DateRange = ['2024-04-06', '2025-04-05'];
  for (const first of [3, 4]) {
    const now = {
      ...yearOf(
        2024,
        'steady',
        ALL.map((month) => month + first),
      ),
      dates,
    };
    expect(completenessOf(DESK, now, yearOf(2023, 'steady', [])).gaps).toEqual([]);
  }
});
