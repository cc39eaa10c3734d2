import { sum } from 'd3';
import { expect, test } from 'vitest';
import { shareRows } from './legend';

function rowsOf(values, unit) {
  const total = sum(values);
  const shares = values.map((value) => ({ label: '', color: '', value, fraction: value / total }));
  return shareRows(shares, unit, total);
}

test.each([
  [[738, 34.21, 0.2, 0], 't', ['738 t', '34 t', '<1 t', '0 t']],
  [[34.21, 7], 't', ['34.2 t', '7.0 t']],
  [[100, 1.45, 0.75], 't', ['100.00 t', '1.45 t', '0.75 t']],
  [[33, 8], 't', ['33 t', '8 t']],
  [[0.00123, 0.0004], 't', ['0.00123 t', '0.00040 t']],
  [[34.21, 7], 'GBP', ['£34.21', '£7.00']],
  [[2_500_000, 340_000], 'kWh', ['2.5M kWh', '340k kWh']],
])('a legend writes %j in %s with one precision', (values, unit, texts) => {
  expect(rowsOf(values, unit).map(({ value }) => value)).toEqual(texts);
});

test('shares have one precision too', () => {
  const percents = rowsOf([93, 60, 33], 't').map(({ percent }) => percent);
  expect(percents).toEqual(['50.0%', '32.3%', '17.7%']);
});
