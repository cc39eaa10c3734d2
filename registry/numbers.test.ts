import { expect, test } from 'vitest';
import { changeBetween, formatValue } from './numbers';

test('Q13: 999,950 abbreviates to 1M, and 999,400 stays in thousands', () => {
  expect(formatValue(999_950, null, { compact: true })).toBe('1M');
  expect(formatValue(999_400, null, { compact: true })).toBe('999k');
});

test('Q13: a small value does not read as zero', () => {
  expect(formatValue(0.004, 'tCO2e')).toBe('0.004 tCO2e');
  expect(formatValue(0.004, 'tCO2e', { compact: true })).toBe('0.004 tCO2e');
  expect(formatValue(0.004, 'GBP')).toBe('£0.004');
});

test('Q13: half a percent stays half a percent', () => {
  expect(formatValue(0.5, '%')).toBe('0.5%');
});

test.each([
  [null, 'kWh', false, '–'],
  [-1234.5, 'GBP', false, '−£1,234.50'],
  [1234.567, 'm3', false, '1,234.57 m³'],
  [12_300, 'tCO2e', true, '12.3 ktCO2e'],
  [-0, null, false, '0'],
])('%s %s is written in its own way', (value, unit, compact, expected) => {
  expect(formatValue(value, unit, { compact })).toBe(expected);
});

test('Q12: a change from zero has no percentage', () => {
  expect(changeBetween(0, 5, 'down')).toEqual({
    direction: 'up',
    difference: 5,
    percent: null,
    tone: 'bad',
  });
});

test('Q12: from −10 to −5 is an increase, judged by the good direction', () => {
  expect(changeBetween(-10, -5, 'up')).toEqual({
    direction: 'up',
    difference: 5,
    percent: null,
    tone: 'good',
  });
  expect(changeBetween(-10, -5, 'neutral').tone).toBe('neutral');
  expect(changeBetween(200, 150, 'down')).toMatchObject({ percent: -25, tone: 'good' });
});

test('rounding noise is no change', () => {
  expect(changeBetween(0.3, 0.1 + 0.2, 'down')).toMatchObject({
    direction: 'flat',
    tone: 'neutral',
  });
});
