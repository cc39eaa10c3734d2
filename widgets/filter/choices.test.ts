import { expect, test } from 'vitest';
import { buildResult } from '../kit/build-result';
import { choicesOf, matching, toggled } from './choices';

const sites = (...names) =>
  buildResult({ groupings: [{ title: 'Site' }], rows: names.map((name) => [name, 1]) });
const labels = (choices) => choices.map(({ label }) => label);

test('lists names in natural order, and keeps a pick that has lost its records', () => {
  const gone = choicesOf(sites('York'), []);
  expect(labels(choicesOf(sites('(none)', 'Site 10', 'Site 2'), gone))).toEqual([
    'York',
    'Site 2',
    'Site 10',
    '(none)',
  ]);
});

test('Q16: a search is plain text, whatever its case and accents', () => {
  const all = choicesOf(sites('50%_off', '500 off', '=SUM(A1:A9)', 'Zürich'), []);
  expect(labels(matching(all, '%_'))).toEqual(['50%_off']);
  expect(labels(matching(all, 'sum('))).toEqual(['=SUM(A1:A9)']);
  expect(labels(matching(all, 'ZURICH'))).toEqual(['Zürich']);
});

test('a choice is added, taken away, or replaces the other', () => {
  const [a, b] = choicesOf(sites('A', 'B'), []);
  expect(toggled([a], b, true)).toEqual([a, b]);
  expect(toggled([a, b], a, true)).toEqual([b]);
  expect(toggled([a], b, false)).toEqual([b]);
});
