import { expect, test } from 'vitest';
import { likelyPeriod, usualPeriods } from './settings';

const today = '2026-06-15';

test.each([
  ['no records', undefined, '01-01', '2025'],
  ['records up to now', ['2023-01-01', '2026-05-31'], '01-01', '2025'],
  ['only this year’s', ['2026-01-01', '2026-05-31'], '01-01', '2026'],
  ['old records', ['2011-01-01', '2018-12-31'], '01-01', '2018'],
  ['old records', ['2017-04-01', '2018-03-31'], '04-01', 'Financial year 2017/18'],
])('with %s, the wizard starts on a period that has some', (_, covered, fiscalYearStart, label) => {
  const periods = usualPeriods({ today, fiscalYearStart }, covered);
  expect(likelyPeriod(periods, today, covered).label).toBe(label);
});
