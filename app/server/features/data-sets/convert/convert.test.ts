import { expect, test } from 'vitest';
import { lines, read } from '../../../../../tests/api/support/read';
import { templateCsv } from '../../../../../tests/api/support/upload';
import { ACTIVITY_COLUMNS } from '../../../platform/activity';

const row = { Date: '2024-03-01', Indicator: 'Electricity', Data: 10, Data_Unit: 'MWh' };

test('every column of the template reaches its place in the activity file', async () => {
  const full = {
    ...row,
    Segment: 'Environment',
    Sector: 'energy',
    Indicator_Code: 'E1',
    Category: 'Total',
    Sub_Category: 'Lighting',
    Company: ' Sample  Ltd ',
    Department: 'IT',
    Location: 'Leeds',
    Data_Type: 'Number',
    Comparison_Data: 9,
    Comparison_Data_Set: 'Budget',
    Comparison_Data_Set_Code: 'B',
    Emission_Factor_Aggregated_Id: '007',
    Emission_Factor: 0.207074289,
    Emission_Factor_Unit: 'kg CO2e per kwh',
    End_Date: '2024-03-31',
    Scope: 'Scope 2',
    Target: 8,
    Gender: 'F',
    Meter: "O'Neil",
    Tariff: '',
    Phase: 3,
  };
  const [headings, ...body] = templateCsv([full]).split('\n');
  const { activity, columnTypes, template } = await read(lines(headings.toUpperCase(), ...body));
  expect(template).toBe(true);
  expect(Object.entries(columnTypes)).toEqual(Object.entries(ACTIVITY_COLUMNS));
  expect(activity).toEqual([
    {
      sheet: null,
      source_row: 2,
      date: '2024-03-01',
      end_date: '2024-03-31',
      time: null,
      segment: 'environment',
      sector: 'energy',
      indicator: 'Electricity',
      indicator_code: 'E1',
      category: 'Total',
      sub_category: 'Lighting',
      company: 'Sample Ltd',
      department: 'IT',
      location: 'Leeds',
      data_type: 'number',
      unit: 'MWh',
      value: '10.0000000000',
      comparison_value: '9.0000000000',
      comparison_set: 'Budget',
      comparison_set_code: 'B',
      factor_id: '007',
      factor: '0.207074289000',
      factor_unit: 'kgCO2e/kWh',
      scope: 2,
      target: '8.0000000000',
      gender: 'female',
      method: null,
      supplier: null,
      event: null,
      attributes: [
        { key: 'METER', value: "O'Neil" },
        { key: 'PHASE', value: '3' },
      ],
    },
  ]);
});

test.each([
  [{ Date: '' }, 'Date is not allowed to be empty'],
  [{ Indicator: ' ' }, 'Indicator is not allowed to be empty'],
  [{ Data: 'ten' }, 'Data "ten" is not a number'],
  [{ Data: '1e16' }, 'Data "1e16" is too large'],
  [{ Data: '£5' }, 'Data is in GBP, but its unit is given as MWh'],
  [{ Data_Type: 'binary' }, 'Data must be yes, no, 1 or 0 in a binary row'],
  [{ Scope: 4 }, 'Scope must be 1, 2 or 3, not "4"'],
  [{ End_Date: '2024-02-29' }, 'End Date "2024-02-29" is before the start date'],
  [{ Emission_Factor: 1 }, 'Emission Factor Unit is not allowed to be empty'],
  [
    { Data_Unit: 'litres', Emission_Factor: 1, Emission_Factor_Unit: 'kgCO2e/kWh' },
    'Emission Factor Unit is per kWh, but the value is in l',
  ],
  [{ Location: 'x'.repeat(801) }, 'Location is too long for a name, which may have 800 characters'],
])('%j is rejected', async (change, reason) => {
  const { reasons, records } = await read(templateCsv([row, { ...row, ...change }]));
  expect([reasons, records]).toEqual([[`3: ${reason}`], 1]);
});

test('F2: decimals after 30,000 whole numbers stay exact', async () => {
  const values = [...Array(30_000).fill('1'), '0.4', '0.4', '2.5E-1'];
  const { totals } = await read(lines('Date,Waste (t)', ...values.map((v) => `2024-01-01,${v}`)));
  expect(totals).toMatchObject([{ rows: 30_003, sum: '30001.0500000000' }]);
});

test('F4: an hour that London skips is kept as written', async () => {
  const { activity } = await read('Timestamp,Gas (kWh)\n2024-03-31 01:30,5');
  expect(activity).toMatchObject([{ date: '2024-03-31', time: '01:30:00', end_date: null }]);
});

test('missing is neither zero nor an error', async () => {
  const cells = ['n/a', '-', 'Not Available', '', '0'];
  const reading = await read(lines('Date,Gas', ...cells.map((cell) => `2024-01-01,${cell}`)));
  expect(reading).toMatchObject({ records: 1, rejected: 0, missingValues: 4 });
});

test('total rows, repeated headings and footnotes are left out and listed', async () => {
  const { sums, leftOutRows, rejected } = await read(
    lines(
      'Date,Site,Supplier,Gas (kWh)',
      '2024-01-01,North,Total,1',
      ',North total,,1',
      'Date,Site,Supplier,Gas (kWh)',
      '2024-01-01,South,Total Energies,2',
      '2024-01-01,Subtotal,,2',
      'Grand Total,,,3',
      'Source: meters',
    ),
  );
  expect([sums, rejected]).toEqual([{ 'Gas kWh': 3 }, 0]);
  expect(leftOutRows.map(({ row, reason }) => `${row} ${reason}`)).toEqual([
    '3 total',
    '4 heading',
    '6 total',
    '7 total',
    '8 note',
  ]);
});

test.each([
  ['Date,Gas\n01/02/2024,1', { dateOrder: 'mdy' }, { from: '2024-01-02' }],
  ['Date,Gas\n01/02/2024,1\n13/01/2024,1\n01/14/2024,1', { dateOrder: 'dmy' }, { rejected: 1 }],
  ['Date;Gas\n2024-01-01;1.234', { decimalMark: ',' }, { sums: { Gas: 1234 } }],
  [
    'Date,Gas\n2024-01-01,"1,234"\n2024-01-02,"12,5"',
    { decimalMark: '.' },
    { sums: { Gas: 1234 } },
  ],
  ['Date,Flights (mtCO2e)\n2024-01-01,2', { mtCO2e: 'tCO2e' }, { sums: { 'Flights tCO2e': 2 } }],
  ['Site,Gas\nLeeds,1', { period: 'Q2 2023' }, { from: '2023-04-01', to: '2023-06-30' }],
  ['Site,Jan,Feb\nLeeds,1,2', { period: '2024' }, { from: '2024-01-01', to: '2024-02-29' }],
])('%j is a question until it is answered', async (text, answer, expected) => {
  expect((await read(text)).asked).toEqual(Object.keys(answer));
  expect(await read(text, answer)).toMatchObject({ ...expected, asked: [] });
});

test.each([
  ['Year Ending,Gas\n2024-03-31,1', '2023-04-01', '2024-03-31'],
  ['Year Ending,Gas\n2025-02-28,1', '2024-03-01', '2025-02-28'],
  ['Month ending,Gas\n30/04/2024,1', '2024-04-01', '2024-04-30'],
  ['Year,Gas\n2023,2000', '2023-01-01', '2023-12-31'],
  ['Year,Month,Gas\n2024,Feb,1', '2024-02-01', '2024-02-29'],
  ['Year,Quarter,Gas\n2024,2,1', '2024-04-01', '2024-06-30'],
  ['Year,Month,Day,Gas\n2024,2,3,1', '2024-02-03', null],
  ['Bill date,From,To,Gas\n20/01/2025,17/12/2024,16/01/2025,1', '2024-12-17', '2025-01-16'],
  ['Date,Gas\n45292,1', '2024-01-01', null],
])('%j covers %s to %s', async (text, date, end_date) => {
  expect((await read(text)).activity).toMatchObject([{ indicator: 'Gas', date, end_date }]);
});

test('every spelling of a number that is accepted can be stored', async () => {
  const cells = ['5.', '.5', '-.25', '+1', '007', '1.e1', '1e-999', '0e99', '0.00000000004'];
  const { totals } = await read(
    lines('Date,Gas (kWh)', ...cells.map((cell) => `2024-01-01,${cell}`)),
  );
  expect(totals).toMatchObject([{ rows: 9, sum: '23.2500000000' }]);
});

test('columns with one heading stay apart', async () => {
  const { activity } = await read('Date,Zone,Zone,Zone (2),Gas\n2024-01-01,a,b,c,1');
  expect(activity[0].attributes.map(({ value }) => value)).toEqual(['a', 'b', 'c']);
});
