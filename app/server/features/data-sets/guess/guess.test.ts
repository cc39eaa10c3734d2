import { expect, test } from 'vitest';
import { lines, read } from '../../../../../tests/api/support/read';

test('F1: names with dots stay whole', async () => {
  const { sums } = await read('Date,PM2.5 (kg),No. of spills\n2024-01-01,1.5,2');
  expect(sums).toEqual({ 'PM2.5 kg': 1.5, 'No. of spills': 2 });
});

test('F3: a restatement counts once, and fills the gaps of what it restates', async () => {
  const { sums } = await read(
    lines(
      'Date,Electricity (kWh),Electricity (GJ),Gas (GJ)',
      '2024-01-01,1000,3.6,7',
      '2024-01-02,2510,9.0,8',
      '2024-01-03,,1.8,9',
    ),
  );
  expect(sums).toEqual({ 'Electricity kWh': 3510, 'Electricity GJ': 1.8, 'Gas GJ': 24 });
});

test('F3: a column beside the parts that it splits into counts once', async () => {
  const { sums, uses } = await read(
    lines('Year,Generated (t),Recycled (t),Landfilled (t)', '2022,100,60,40', '2023,90,70,20'),
  );
  expect(sums).toEqual({ 'Recycled t': 130, 'Landfilled t': 60 });
  expect(uses['Generated (t)']).toBe('total');
});

test.each([
  [
    'a long table',
    ['Date,Fuel,Quantity,Unit,Cost', '2024-01-01,Diesel,10,litres,15', '2024-01-01,Gas,20,kWh,2'],
    { 'Diesel l': 10, 'Gas kWh': 20, 'Diesel – Cost GBP': 15, 'Gas – Cost GBP': 2 },
  ],
  [
    'a long table whose units tell which label is the indicator',
    ['Date,Zone,What,Value,Unit', '2024-01-01,A,Gas,1,kWh', '2024-01-01,A,Water,2,m3'],
    { 'Gas kWh': 1, 'Water m3': 2 },
  ],
  [
    'indicators down and years across',
    ['Metric,Unit,2022,2023', 'Total waste,t,2010,2020', 'Water,m3,3,4'],
    { 'Total waste t': 4030, 'Water m3': 7 },
  ],
  [
    'indicators that carry their units',
    ['KPI,2022,2023', 'Gas (kWh),1,2', 'Water (m3),3,4'],
    { 'Gas kWh': 3, 'Water m3': 7 },
  ],
  [
    'indicators under an empty heading',
    [',2022,2023', 'Gas (kWh),1,2', 'Water (m3),3,4'],
    { 'Gas kWh': 3, 'Water m3': 7 },
  ],
  [
    'months across, named by the title, with totals',
    [
      'Electricity (kWh)',
      'Site,Jan-24,Feb-24,Mar-24,Total',
      'A,10,20,30,60',
      'B,1,2,3,6',
      'Total,11,22,33,66',
    ],
    { 'Electricity kWh': 66 },
  ],
  [
    'merged headings over years',
    [',Gas (kWh),,Water (m3),', 'Site,2022,2023,2022,2023', 'A,1,2,3,4'],
    { 'Gas kWh': 3, 'Water m3': 7 },
  ],
  [
    'a row of units under the headings',
    ['Date,Gas,Water', ',kWh,m3', '2024-01-01,1,2'],
    { 'Gas kWh': 1, 'Water m3': 2 },
  ],
  [
    'use and cost under one name',
    ['date,gas_kwh,Gas (£),invoice_no', '2024-01-01,100,8,55012'],
    { 'Gas kWh': 100, 'Gas cost GBP': 8 },
  ],
  [
    'columns that add up by chance',
    ['Date,Gas (kWh),Heat (kWh),Electricity (kWh)', '2024-01-01,10,20,30'],
    { 'Gas kWh': 10, 'Heat kWh': 20, 'Electricity kWh': 30 },
  ],
  [
    'a total that holds more than its neighbours',
    ['Date,Total waste (t),Recycled (t),Composted (t)', '2024-01-01,10,2,3'],
    { 'Total waste t': 10, 'Recycled t': 2, 'Composted t': 3 },
  ],
  [
    'a total that leaves out an alternative',
    [
      'Date,Scope 1 (tCO2e),Scope 2 (tCO2e),Market-based (tCO2e),Total (tCO2e)',
      '2024-01-01,5,7,2,12',
    ],
    { 'Scope 1 tCO2e': 5, 'Scope 2 tCO2e': 7, 'Market-based tCO2e': 2 },
  ],
  [
    'half hours across',
    ['Electricity (kWh)', 'Site,Date,23:00,23:30,24:00,Total', 'A,2024-01-01,1,2,3,6'],
    { 'Electricity kWh': 6 },
  ],
  [
    'a change beside the years',
    ['Indicator,Unit,2023,2024,Change (%)', 'Gas,kWh,100,110,10'],
    { 'Gas kWh': 210 },
  ],
  [
    'a factor that could belong to either amount',
    ['Date,Gas (kWh),Heat (kWh),Factor (kgCO2e/kWh)', '2024-01-01,1,2,0.2'],
    { 'Gas kWh': 1, 'Heat kWh': 2, 'Factor kgCO2e/kWh': 0.2 },
  ],
  [
    'a title as wide as the table',
    ['Company,Sample Ltd', 'Month,Visits', 'Jan 2024,4'],
    { Visits: 4 },
  ],
  [
    'a log with nothing to add up',
    ['Date,Ref,Severity', '2024-01-01,1001,Minor', '2024-01-02,1002,Major'],
    { Count: 2 },
  ],
  [
    'figures whose headings sound like something else',
    ['Date,Reports submitted,Code of conduct breaches,Phone recycling (kg)', '2024-01-01,4,2,7'],
    { 'Reports submitted': 4, 'Code of conduct breaches': 2, 'Phone recycling kg': 7 },
  ],
])('%s', async (_name, rows, expected) => {
  const { sums, reasons, asked } = await read(lines(...rows));
  expect({ sums, reasons, asked }).toEqual({ sums: expected, reasons: [], asked: [] });
});

test('a column that is empty for thousands of rows is still read', async () => {
  const rows = Array(5000).fill('2024-01-01,1,');
  const { sums } = await read(lines('Date,Gas,Solar', ...rows, '2024-01-02,1,7'));
  expect(sums).toEqual({ Gas: 5001, Solar: 7 });
});

test.each([
  [
    'Solar generation (MWh)',
    5,
    { aggregation: 'sum', code: 'energy.renewable', goodDirection: 'up' },
  ],
  ['Gas oil (litres)', 5, { code: 'energy.fuel', goodDirection: 'down' }],
  ['Electricity day rate (kWh)', 5, { aggregation: 'sum', code: 'energy.electricity' }],
  ['Electricity (£)', 5, { code: null }],
  ['Source Energy Use (GJ)', 5, { code: null }],
  ['Non-hazardous waste (t)', 5, { code: 'waste.general' }],
  ['Training hours', 5, { unit: 'h', aggregation: 'sum', code: 'training' }],
  ['Floor area (sq ft)', 5, { aggregation: 'level', code: 'floorArea' }],
  ['Intensity (kgCO2e/m2)', 5, { aggregation: 'mean', code: null }],
  ['Median pay (£)', 5, { aggregation: 'median' }],
  ['Policy in place', 'Yes', { aggregation: 'share' }],
  ['Women in management (%)', 0.4, { aggregation: 'mean', percentScale: 'fraction' }],
  ['Women in management (%)', 40, { percentScale: 'points', goodDirection: 'up' }],
  ['Absence', '0.5%', { unit: '%', percentScale: 'points' }],
])('the meaning of %s at %s', async (heading, value, expected) => {
  const { meanings } = await read(`Date,${heading}\n2024-01-01,${value}`);
  expect(Object.values(meanings)).toMatchObject([expected]);
});

test('Q1: a rate that is one column over another is a ratio of the two', async () => {
  const { meanings } = await read(
    lines('Date,Site,Trained,Staff,Trained (%)', '2024-01-01,A,9,10,90', '2024-01-01,B,10,990,1.0'),
  );
  expect(meanings['Trained (%)']).toMatchObject({
    aggregation: 'ratio',
    numerator: 'Trained',
    denominator: 'Staff',
    unit: '%',
  });
});

test('a file with no Segment column gets one from its indicators', async () => {
  const { activity } = await read(
    'Date,Load (kWh),Headcount,Board meetings,Visits\n2024-01-01,1,3,9,27',
  );
  expect(activity.map(({ segment }) => segment)).toEqual([
    'environment',
    'social',
    'governance',
    null,
  ]);
});

test('words in the first row of figures are rejected, not taken for headings', async () => {
  const { sums, reasons } = await read('Site,Gas\nLeeds,see note\nYork,5\nHull,6');
  expect([sums, reasons]).toEqual([{ Gas: 11 }, ['2: Gas "see note" is not a number']]);
});

test('so are they in a row that has two dates', async () => {
  const { sums, reasons } = await read(
    'Note,From,To,Gas\n,2024-01-01,2024-01-31,six\n,2024-02-01,2024-02-29,5',
  );
  expect([sums, reasons]).toEqual([{ Gas: 5 }, ['2: Gas "six" is not a number']]);
});

test('financial years are not taken for months', async () => {
  expect((await read('Period,Gas\n2010-11,5\n2011-12,6')).asked).toEqual(['yearStart']);
});

test('a factor beside one amount is that amount’s factor', async () => {
  const { activity } = await read('Date,Gas (kWh),Cost,Factor (kgCO2e/kWh)\n2024-01-01,9,1,0.2');
  expect(activity).toMatchObject([
    { indicator: 'Gas', factor: '0.200000000000', factor_unit: 'kgCO2e/kWh' },
    { indicator: 'Cost', factor: null },
  ]);
});

test('one amount with leading zeros does not make its column an id', async () => {
  const { sums } = await read('Date,Visits\n2024-01-01,0012\n2024-01-02,30\n2024-01-03,8');
  expect(sums).toEqual({ Visits: 50 });
});

test('what is left of a total of waste counts as waste, and of another total as nothing', async () => {
  const otherIn = async (headings) => {
    const rows = [`Year,Total (t),${headings},Other (t)`, '2022,100,60,30,10', '2023,90,70,15,5'];
    return (await read(lines(...rows))).meanings.Other.code;
  };
  expect(await otherIn('Recycled (t),Landfilled (t)')).toBe('waste.general');
  expect(await otherIn('Coal (t),Waste wood (t)')).toBeNull();
});

test('a rate whose average a few extremes make is summed up by its median', async () => {
  const rows = Array.from({ length: 30 }, (_, at) => `2024,Site ${at},${1 + at / 10}`);
  const guess = async (...more) =>
    (await read(lines('Year,Site,Intensity (GJ/m2)', ...rows, ...more))).meanings.Intensity;
  expect((await guess('2024,Depot,40')).aggregation).toBe('mean');
  expect((await guess('2024,Depot,9000')).aggregation).toBe('median');
});
