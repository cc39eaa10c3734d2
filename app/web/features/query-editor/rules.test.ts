import { FIGURE, widgetQueries } from 'tessera-esg/registry';
import { expect, test } from 'vitest';
import bar from '../../../../widgets/bar/definition';
import bump from '../../../../widgets/bump/definition';
import number from '../../../../widgets/number/definition';
import suppliers from '../../../../widgets/partner_emissions/definition';
import table from '../../../../widgets/table/definition';
import { describeFilter, readAmount, toCondition, toFilter } from './conditions';
import { keepsTop, sortChoices, withMeasures } from './sorts';

const SITE = 'esg.location';
const fields = {
  measures: [{ title: 'Gas', measure: 'esg.data' }],
  groupings: [
    { member: SITE, title: 'Location' },
    { member: 'esg.company', title: 'Company' },
  ],
};
const where = (member, operator, ...values) => ({
  member,
  operator,
  ...(values.length > 0 && { values }),
});

test.each([
  where(SITE, 'equals', 'Leeds', null),
  where(SITE, 'notEquals', '=SUM(A1:A9)'),
  where(SITE, 'contains', '50%_off'),
  where(SITE, 'notContains', 'x'),
  where(SITE, 'set'),
  where(SITE, 'notSet'),
  where(FIGURE, 'lt', '-1.5'),
])('a line gives $operator back as it was stored', (filter) => {
  expect(toFilter(toCondition(filter, fields))).toEqual(filter);
});

test('alternatives of one grouping are one line', () => {
  const stored = { or: [where(SITE, 'equals', 'Leeds'), where('emissions.location', 'notSet')] };
  expect(toCondition(stored, fields)).toEqual(where(SITE, 'equals', 'Leeds', null));
});

test.each([
  [
    { or: [where(SITE, 'equals', 'Leeds'), where('esg.company', 'equals', 'North')] },
    'Location is Leeds or Company is North',
  ],
  [where(SITE, 'contains', 'a', 'b'), 'Location contains a, b'],
  [where(SITE, 'startsWith', 'L'), 'Location starts with L'],
  [where('esg.date', 'beforeDate', '2024-01-01'), 'Date is before 2024-01-01'],
])('what no line can express is put in words', (filter, words) => {
  expect(toCondition(filter, fields)).toBeUndefined();
  expect(describeFilter(filter, fields)).toBe(words);
});

test('an amount may have separators of thousands, and nothing else', () => {
  const read = ['1,200.5', ' -3 ', '1,5', '12 kWh', ''].map(readAmount);
  expect(read).toEqual(['1200.5', '-3', undefined, undefined, undefined]);
});

test('only what a widget would show is offered', () => {
  const by = (...dimensions) => ({ measures: ['esg.data'], dimensions });
  const sorts = (widget, query) => sortChoices(widget, query, fields).map(({ label }) => label);
  expect(sorts(bar, by(SITE))).toEqual([
    'Gas, largest first',
    'Gas, smallest first',
    'Location, A to Z',
    'Location, Z to A',
  ]);
  expect(sorts(bar, by('esg.date.month'))).toEqual([]);
  expect(sorts(table, by('esg.date.month'))).toContain('Date, newest first');
  expect(sorts(bump, by('esg.date.month', SITE))).toEqual([]);
  expect([bar, suppliers].map((widget) => keepsTop(widget, by(SITE), 0))).toEqual([true, false]);
});

test('a sort follows its measure when another is removed', () => {
  const query = { measures: ['a', 'b'], order: [[1, 'asc']] };
  expect(withMeasures(query, ['b']).order).toEqual([[0, 'asc']]);
  expect(withMeasures(query, ['a']).order).toBeUndefined();
});

test('a filter on the figure waits while the widget has no rows', () => {
  const query = { measures: ['esg.data'], dimensions: [SITE], filters: [where(FIGURE, 'lt', '5')] };
  const sent = (widget) => widgetQueries(widget, query, widget.options.cast({})).main.filters;
  expect([sent(bar), sent(number)]).toEqual([query.filters, []]);
});
