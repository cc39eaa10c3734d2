import { expect, test } from 'vitest';
import { cadenceOf, widened } from './cadence';
import { dayOf, isoOf } from './days';

test.each([
  ['months, with a stray correction', '04-01 05-01 06-01 06-14 07-01 08-01', '04-01 04-30'],
  ['last working days', '03-28 04-30 05-31 06-28', '03-01 03-31'],
  ['bills of the first week', '01-03 02-06 03-04 04-05', '01-01 01-31'],
  ['one month', '02-01', '02-01 02-29'],
  ['quarters by their ends', '03-31 06-30 09-30 12-31', '01-01 03-31'],
  ['quarters by their starts', '02-01 05-01 08-01', '02-01 04-30'],
  ['weeks by their Mondays', '01-08 01-15 01-22', '01-08 01-14'],
  ['weeks by their Sundays', '01-14 01-21 01-28', '01-08 01-14'],
  ['days', '01-31 02-01 02-02', '01-31 01-31'],
  ['deliveries', '01-09 01-20 03-13 03-16', '01-09 01-09'],
])('the days that the first figure stands for: %s', (_name, written, expected) => {
  const dates = written.split(' ').map((date) => dayOf(`2024-${date}`));
  const { from, to } = widened(cadenceOf(dates), { from: dates[0], to: dates[0] });
  expect([from, to].map((day) => isoOf(day).slice(5)).join(' ')).toBe(expected);
});
