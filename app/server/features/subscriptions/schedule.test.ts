import { expect, test } from 'vitest';
import { nextTime } from './schedule';

function times(schedule, timeZone, from, count) {
  const found = [from];
  while (found.length <= count) {
    const whole = { weekday: 1, monthDay: 1, ...schedule };
    found.push(nextTime(whole, timeZone, new Date(found.at(-1))).next_at);
  }
  return found.slice(1).map((at) => at.slice(0, 16));
}

const daily = (time) => ({ every: 'day', time });

test('a time that the clocks skip is sent once, an hour on', () => {
  expect(times(daily('01:30'), 'Europe/London', '2025-03-29T00:00Z', 3)).toEqual([
    '2025-03-29T01:30',
    '2025-03-30T01:30',
    '2025-03-31T00:30',
  ]);
});

test('a time that the clocks repeat is sent once, the first time', () => {
  expect(times(daily('01:30'), 'America/New_York', '2025-11-01T00:00Z', 3)).toEqual([
    '2025-11-01T05:30',
    '2025-11-02T05:30',
    '2025-11-03T06:30',
  ]);
});

test('a short month sends on its last day', () => {
  const schedule = { every: 'month', monthDay: 30, time: '08:00' };
  expect(times(schedule, 'UTC', '2024-01-30T08:00Z', 2)).toEqual([
    '2024-02-29T08:00',
    '2024-03-30T08:00',
  ]);
});

test.each([
  [1, '2025-06-01T19:00'],
  [7, '2025-06-07T19:00'],
])("weekday %i is the organisation's, not UTC's", (weekday, expected) => {
  const schedule = { every: 'week', weekday, time: '07:00' };
  expect(times(schedule, 'Pacific/Auckland', '2025-06-01T00:00Z', 1)).toEqual([expected]);
});
