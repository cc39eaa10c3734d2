import { expect, test } from 'vitest';
import { toFilters } from '../../../contract/scope';
import { toPicks } from './to-picks';

const is = (member, value, operator = 'equals') => ({ member, operator, values: [value] });

test('values of one member are alternatives, whichever cube names it', () => {
  const filters = [
    is('esg.location', 'North'),
    is('esg.kpi', 'Gas'),
    is('emissions.location', 'South'),
  ];
  expect(toFilters(filters.map((filter) => ({ label: '', filter })))).toEqual([
    { or: [filters[0], filters[2]] },
    filters[1],
  ]);
});

test('two stored filters on one member must still both match after a round trip', () => {
  const both = [is('esg.location', 'North', 'notEquals'), is('esg.location', 'South', 'notEquals')];
  expect(toPicks(both).map(({ label }) => label)).toEqual(['not North, not South']);
  expect(toFilters(toPicks(both))).toEqual([{ and: both }]);
});

test('alternatives across members stay one filter', () => {
  const either = [{ or: [is('esg.location', 'North'), is('esg.kpi', 'Gas')] }];
  expect(toFilters(toPicks(either))).toEqual(either);
});
