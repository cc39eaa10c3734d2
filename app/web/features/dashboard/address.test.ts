import { expect, test } from 'vitest';
import { readPicks, writePicks } from './address';

const place = (label) => ({
  label,
  filter: { member: 'esg.location', operator: 'equals', values: [label] },
});

test('a plain value reads as it is written', () => {
  expect(writePicks(new Map([['', [place('Leeds: 50%_off')]]]))).toEqual([
    'esg.location:Leeds: 50%_off',
  ]);
});

test('every kind of pick comes back whole', () => {
  const year = ['2024-01-01', '2024-12-31'];
  const filter = { member: 'esg.date', operator: 'inDateRange', values: year };
  const picks = new Map([
    [
      '',
      [
        place('{"a":1}'),
        { label: '(none)', filter: { member: 'esg.department', operator: 'notSet' } },
        { label: '2024', filter, from: 'c1', within: [year] },
      ],
    ],
    ['sites', [place('York')]],
  ]);
  expect(readPicks(writePicks(picks))).toEqual(picks);
});

test('what cannot be read is left out', () => {
  const drilled = JSON.stringify({ ...place('York'), within: [['soon', 'later']] });
  expect(readPicks(['', 'null', '{"label":"x"}', '[1]', drilled]).size).toBe(0);
});
