import { labelledRows } from 'tessera-esg/registry';
import { expect, test } from 'vitest';
import bullet from '../bullet/definition';
import * as examples from '../bullet/stories';
import { readingsOf } from './goals/readings';
import { dataCases } from './test-cases';

const cases = new Map(dataCases(bullet, examples));

test('each measure of an awkward case keeps its target and its comparison', () => {
  expect(readingsOf(cases.get('one row in 1 groupings').main)).toMatchObject([
    { label: 'North', value: 42, target: { amount: 42 }, comparison: { amount: 42 } },
  ]);
  const unlike = readingsOf(cases.get('unlike measures in 0 groupings').main);
  expect(unlike.map(({ unit, target }) => [unit, target?.amount])).toEqual(
    ['kWh', 'kWh', 'GBP', '%'].map((unit) => [unit, 1000]),
  );
});

test('with no groupings, the empty case has no row and the nulls case has a null', () => {
  expect(cases.get('empty in 0 groupings').main.rows).toEqual([]);
  expect(labelledRows(cases.get('nulls in 0 groupings').main)).toEqual([Array(5).fill(null)]);
});
