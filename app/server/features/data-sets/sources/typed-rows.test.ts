import { expect, test } from 'vitest';
import { readTyped } from './typed-rows';

const CHOICES = {
  indicators: [
    { name: 'Gas', unit: 'kWh', binary: false },
    { name: 'Audited', unit: null, binary: true },
  ],
  places: { company: [], department: [], location: ['Leeds'] },
  restrictedBy: [],
};
const GOOD = { indicator: 'gas', location: 'LEEDS', period: 'Q1 2025', value: '1,200.5', unit: '' };

test('names take the spelling of the catalogue, and a period its first and last day', () => {
  expect(readTyped([GOOD], CHOICES)).toMatchObject({
    problems: [],
    rows: [
      {
        ...{ Indicator: 'Gas', Location: 'Leeds', Date: '2025-01-01', End_Date: '2025-03-31' },
        ...{ Data: '1200.5', Data_Unit: 'kWh', Segment: 'environment' },
      },
    ],
  });
});

test('half a per cent keeps its sign, so that it is not taken for a half', () => {
  const { rows } = readTyped([{ ...GOOD, indicator: 'Absence', value: '0.5', unit: '%' }], CHOICES);
  expect(rows[0].Data).toBe('0.5%');
});

test.each([
  [{ indicator: ' ' }, 'indicator', /Name the indicator/],
  [{ period: '03/04/2025' }, 'period', /3 Apr 2025 or 4 Mar 2025/],
  [{ period: '31 Feb 2025' }, 'period', /Write the period like/],
  [{ value: '12,5' }, 'value', /Write a number/],
  [{ value: '1e20' }, 'value', /too large/],
  [{ value: 'yes' }, 'value', /takes a number/],
  [{ indicator: 'Audited', value: '7' }, 'value', /takes yes or no/],
  [{ unit: 'litres' }, 'unit', /does not convert.*kWh/],
  [{ value: '5 MWh', unit: 'kWh' }, 'unit', /is in MWh/],
  [{ indicator: 'Carbon', unit: 'mtCO2e' }, 'unit', /tCO2e for tonnes/],
])('%j is a problem of its %s', (fault, field, reason) => {
  expect(readTyped([GOOD, { ...GOOD, ...fault }], CHOICES).problems).toEqual([
    { row: 2, field, reason: expect.stringMatching(reason) },
  ]);
});

test('a restricted user must name a place of their own', () => {
  const rows = [GOOD, { ...GOOD, location: 'York' }, { ...GOOD, location: '' }];
  const { problems } = readTyped(rows, { ...CHOICES, restrictedBy: ['location'] });
  expect(problems.map(({ row, field }) => `${row} ${field}`)).toEqual(['2 location', '3 location']);
});
