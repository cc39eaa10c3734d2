import { expect, test } from 'vitest';
import { lines, read, workbook } from '../../../../../tests/api/support/read';
import { anyQuantity } from './numbers';
import { anyPeriod } from './periods';

test.each([
  ['£1,234.50', '1234.50', 'GBP'],
  ['-£45,550.00', '-45550.00', 'GBP'],
  ['(1,200.5)', '-1200.5', undefined],
  ['1.234.567,8 €', '1234567.8', 'EUR'],
  ['1 234,5', '1234.5', undefined],
  ['12,34,567', '1234567', undefined],
  ['−3 MWh', '-3', 'MWh'],
  ['0.5%', '0.5', '%'],
])('%s is %s', (text, value, unit) => {
  expect(anyQuantity(text)).toEqual({ value, unit });
});

test.each(['1,2,3', '12abc', '--4', 'Infinity', '0x10', '1_000', '<1', '1-2', '12 34', '£'])(
  '%s is not a number',
  (text) => expect(anyQuantity(text)).toBeUndefined(),
);

test.each([
  ['31/03/2024', '2024-03-31'],
  ['3/31/24 1:05 PM', '2024-03-31', undefined, '13:05:00'],
  ['2024-03-31T23:30:00-08:00', '2024-03-31', undefined, '23:30:00'],
  ['Sun, 31st March 2024', '2024-03-31'],
  ['Mar 31, 2024', '2024-03-31'],
  ['20240331', '2024-03-31'],
  ['Feb-24', '2024-02-01', '2024-02-29'],
  ['02/2023', '2023-02-01', '2023-02-28'],
  ['Q4 2024', '2024-10-01', '2024-12-31'],
  ['2018', '2018-01-01', '2018-12-31'],
])('%s is %s', (text, date, end, time) => {
  expect(anyPeriod(text)).toEqual({ date, end, time });
});

test.each([
  '2023-02-29',
  '31/04/2024',
  '2024-13',
  '2024-01-01 25:00',
  '0024-01-01',
  'Marketing 24',
])('%s is not a date', (text) => expect(anyPeriod(text)).toBeUndefined());

test('rows keep their numbers across blank lines, mixed line ends and cells with line breaks', async () => {
  const text =
    'Date,Site,Gas\r\n\n2024-01-01,"Old\nMill",1\r2024-01-02,York,x\n2024-01-03,Hull,1,000\n2024-01-04,Bath,2';
  const { activity, rejectedRows } = await read(text);
  expect(activity[0]).toMatchObject({ source_row: 3, location: 'Old Mill' });
  expect(rejectedRows.map(({ row }) => row)).toEqual([4, 5]);
});

test('the last of many rows can settle the encoding, the date order and the decimal mark', async () => {
  const rows = Array(30_000).fill('01/02/2024;"Old; Mill";1.500');
  const text = lines('Date;Site;Gas', ...rows, '01/13/2024;Zürich;0,5');
  const { sums, from, to, asked, activity } = await read(Buffer.from(text, 'latin1'));
  expect([sums, from, to, asked]).toEqual([{ Gas: 45_000_000.5 }, '2024-01-02', '2024-01-13', []]);
  expect(activity.at(-1).location).toBe('Zürich');
});

const formatted = (v, z) => ({ t: 'n', v, z });

test.each([false, true])('a workbook’s formats give dates and units (1904: %s)', async (mac) => {
  const serial = 45382 - (mac ? 1462 : 0);
  const rows = [
    ['Sample'],
    [],
    ['When', 'Fuel', 'Recycled'],
    [
      formatted(serial + 1.5 / 24, 'd/m/yy h:mm'),
      formatted(0.1 + 0.2, '"£"0.00'),
      formatted(0.005, '0.0%'),
    ],
    [formatted(serial + 1, 'mmm-yy'), formatted(1.234, '"£"0.00'), 'n/a'],
  ];
  const { activity, asked, meanings } = await read(
    workbook({ Notes: [['Hi']], Data: rows }, { date1904: mac }),
  );
  expect(asked).toEqual([]);
  expect(activity).toMatchObject([
    {
      sheet: 'Data',
      source_row: 4,
      date: '2024-03-31',
      time: '01:30:00',
      value: '0.3000000000',
      unit: 'GBP',
    },
    { value: '0.5000000000', unit: '%' },
    { source_row: 5, date: '2024-04-01', end_date: '2024-04-30', value: '1.2340000000' },
  ]);
  expect(meanings.Recycled.percentScale).toBe('points');
});

test('which of several sheets to read is a question', async () => {
  const sheet = (name) => [
    ['Date', name],
    ['2024-01-01', 1],
    ['2024-01-02', 2],
  ];
  const book = workbook({ Gas: sheet('Gas'), Water: sheet('Water') });
  expect((await read(book)).asked).toEqual(['sheet']);
  expect(await read(book, { sheet: 'Water' })).toMatchObject({ asked: [], sums: { Water: 3 } });
});

test.each([
  ['Date,Gas\n', 'no rows under them'],
  [lines(...Array(5).fill('2024-01-01,Leeds,5')), 'no row of column headings'],
  ['<html><table></table></html>', 'a web page'],
  [Buffer.from(Array.from({ length: 999 }, (_, at) => (at * 7) % 256)), 'not a table'],
  [`Date,Gas\n2024-01-01,"${'9,\n'.repeat(1e6)}`, 'Row 2 never ends'],
])('file %# is refused with its cause', async (content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});
