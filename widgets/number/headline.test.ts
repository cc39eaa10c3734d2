import { expect, test } from 'vitest';
import { buildResult } from '../kit/build-result';
import { headlineOf } from './headline';

function headline(now, before, measure = {}) {
  const result = buildResult({
    measures: [{ unit: 'kWh', ...measure }],
    rows: [[now]],
    dateRange: ['2026-03-01', '2026-03-10'],
    previous: { dateRange: ['2026-02-01', '2026-02-10'], totals: [before] },
  });
  return headlineOf(result, true, true);
}

test('a million or more is shortened, with the exact figure kept', () => {
  expect(headline(1_220_272_019.2, null)).toEqual({
    figure: '1.22B',
    unit: 'kWh',
    detail: '1,220,272,019.2 kWh',
  });
  expect(headline(999_999, null)).toEqual({ figure: '999,999', unit: 'kWh' });
});

test('Q4: a zero is a zero, and no value is a dash', () => {
  expect([headline(0, null).figure, headline(null, 5).figure]).toEqual(['0', '–']);
});

test('Q10: the change names both ranges', () => {
  expect(headline(90, 100).change).toMatchObject({
    text: 'Down 10%',
    ranges: ['1–10 Mar 2026', 'vs 1–10 Feb 2026'],
  });
});

test('Q12: from zero or a negative the change is an amount, in the tone of the indicator', () => {
  expect(headline(5, 0, { goodDirection: 'down' }).change).toMatchObject({
    text: 'Up 5 kWh',
    tone: 'bad',
  });
  expect(headline(-5, -10, { goodDirection: 'up' }).change).toMatchObject({
    text: 'Up 5 kWh',
    tone: 'good',
  });
});

test('a percentage changes by points', () => {
  expect(headline(44, 40, { unit: '%' }).change?.text).toBe('Up 4 pts');
});
