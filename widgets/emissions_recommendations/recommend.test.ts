import { expect, test } from 'vitest';
import { buildResult } from '../kit/build-result';
import { actionFor, recommend } from './recommend';
import { Typical } from './stories';

const savings = (data, ambition) =>
  recommend(data, { ambition, tableRowCount: 3 }).map(({ source, saving }) => [
    source.label,
    saving,
  ]);

test('ranks by source, and saves emissions × reach × cut', () => {
  expect(savings(Typical.data, 'typical')).toEqual([
    ['Grid electricity', 150],
    ['Natural gas', 136.5],
    ['Fleet diesel', 105.3],
  ]);
  expect(savings(Typical.data, 'cautious')[0]).toEqual(['Grid electricity', 75]);
});

test('proposes nothing for Other, the unnamed, removals or gaps', () => {
  const rows = [
    ['Other', 900],
    ['(none)', 800],
    ['Woodland', -50],
    ['Boilers', null],
    ['Kiln', 40],
  ];
  const main = buildResult({ groupings: [{ title: 'Source' }], rows });
  expect(savings({ main }, 'typical')).toEqual([['Kiln', 2]]);
});

test.each([
  ['Strom', 'energy.electricity', /LED/],
  ['Generator diesel', 'energy.fuel', /Electrify/],
  ['Company cars', 'X-17', /vehicles to electric/],
  ['Greenhouse gas, scope 1', 'emissions', /owner and a target/],
])('%s, coded %s', (name, code, title) => {
  expect(actionFor(name, code).title).toMatch(title);
});
