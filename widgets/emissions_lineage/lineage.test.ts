import { expect, test } from 'vitest';
import { buildResult } from '../kit/build-result';
import { flowsOf } from '../kit/flows/flows';
import { arranged, withNamedGaps } from './arrange';
import { factorQueries, starter } from './queries';
import { Typical } from './stories';
import { uncountedIn, workingsOf } from './workings';

const resultOf = (rows) =>
  buildResult({ groupings: ['Source', 'Category', 'Scope'].map((title) => ({ title })), rows });
const columnsOf = (rows) =>
  arranged(flowsOf(withNamedGaps(resultOf(rows)), true)).stages.map(({ categories }) =>
    categories.map(({ label }) => label),
  );

test('scopes keep their order, the rest follows them, and gaps are named', () => {
  const rows = [
    ['Paper', '(none)', '(none)', 90],
    ['Flights', 'Travel', 'Scope 3', 50],
    ['Gas', 'Heat', 'Scope 1', 10],
  ];
  expect(columnsOf(rows)).toEqual([
    ['Gas', 'Flights', 'Paper'],
    ['Heat', 'Travel', 'No category'],
    ['Scope 1', 'Scope 3', 'No scope'],
  ]);
});

test('with no categories at all, sources lead straight to scopes', () => {
  expect(columnsOf([['Gas', '(none)', 'Scope 1', 10]])).toEqual([['Gas'], ['Scope 1']]);
});

test('it starts on the grouping that tells most apart, and only where there are emissions', () => {
  const groupings = [
    { member: 'esg.category', values: 1 },
    { member: 'esg.sector', values: 6 },
    { member: 'esg.subCategory', values: 40 },
  ];
  const start = (measure) => starter({ measures: [{ measure, groupings }], groupings });
  expect(start('emissions.co2e').dimensions).toEqual(['esg.kpi', 'esg.sector', 'esg.scope']);
  expect(start('esg.count')).toBeUndefined();
});

test('factors are asked for emissions only, over the same records', () => {
  const dimensions = [{ member: 'esg.location', top: 12 }, 'esg.sector', 'esg.scope'];
  const measure = { member: 'emissions.co2e', indicator: 'energy' };
  expect(factorQueries({ measures: [measure], dimensions, limit: 5 }).factors).toEqual({
    measures: [measure, { member: 'emissions.activity', indicator: 'energy' }],
    dimensions: [
      dimensions[0],
      'esg.kpi',
      'esg.factor',
      'esg.unit',
      'esg.factorName',
      'esg.factorSet',
    ],
  });
  expect(factorQueries({ measures: ['esg.data'], dimensions })).toEqual({});
});

test('Other lists each indicator that it holds, and leads to that one’s rows', () => {
  const named = Typical.data.main.groupings[0].categories.slice(0, 6);
  const other = { value: null, label: 'Other', other: true };
  const lines = workingsOf(Typical.data.factors, other, [...named, other]);
  expect(lines.map(({ activity, mark }) => [activity, mark.categories[0].label])).toEqual([
    ['70 t', 'Landfilled waste'],
    ['400,000 pkm', 'Rail travel'],
  ]);
});

test('activity without a factor is named as not counted', () => {
  expect(uncountedIn(Typical.data.factors)).toEqual([{ name: 'Grid electricity', partly: true }]);
});
