import { read } from '@e965/xlsx';
import { expect, test } from 'vitest';
import { buildResult, months } from '../../../../../widgets/kit/build-result';
import { fileName } from '../save-file';
import { csvText } from './csv';
import { exactTable, sheetOf } from './sheet';
import { workbookBytes } from './workbook';

const site = { title: 'Site' };
const result = (grouping, rows, unit = 'kWh') =>
  buildResult({ groupings: [grouping], measures: [{ title: 'Use', unit }], rows });
const sheet = (...results) => sheetOf(results.map((each) => exactTable(each)));
const lines = (figures) => csvText(figures).slice(1).trimEnd().split('\r\n');
const cells = (figures) => read(workbookBytes(figures, ['Title']), { cellNF: true }).Sheets.Data;

test('Q4: a gap is empty and a zero is 0, beside real dates', () => {
  const figures = sheet(
    result(months('2024-01-01', 3), [
      ['Jan 2024', 10],
      ['Mar 2024', 0],
    ]),
  );
  expect(csvText(figures)[0]).toBe('\ufeff');
  expect(lines(figures)).toEqual(['Month,Use (kWh)', '2024-01,10', '2024-02,', '2024-03,0']);
  const { A2, B3, B4 } = cells(figures);
  expect(A2).toMatchObject({ t: 'n', v: 45292, w: 'Jan 2024' });
  expect(B3).toBeUndefined();
  expect(B4).toMatchObject({ t: 'n', v: 0 });
});

test('Q5: a split by unit gives each unit its column', () => {
  const figures = sheet(
    result(site, [['North', 3000]]),
    result(
      site,
      [
        ['North', 500],
        ['South', 2],
      ],
      'l',
    ),
  );
  expect(lines(figures)).toEqual(['Site,Use (kWh),Use (l)', 'North,3000,500', 'South,,2']);
});

test('Q5: rows in different units each name theirs', () => {
  const exact = [
    ['Gas', { value: 3000, unit: 'kWh' }],
    ['Water', { value: 5, unit: 'm3' }],
  ];
  expect(lines(sheetOf([{ columns: [site, { title: 'Use' }], exact }]))).toEqual([
    'Site,Use,Unit (Use)',
    'Gas,3000,kWh',
    'Water,5,m³',
  ]);
});

test('Q16: labels stay text, and numbers keep their sign and every digit', () => {
  const figures = sheet(
    result(site, [
      ['=SUM(A1:A9)', -5],
      ['<b>x</b>', 1234567.89012345],
      ['50%_off', -1e-7],
    ]),
  );
  expect(lines(figures).slice(1)).toEqual([
    `"'=SUM(A1:A9)",-5`,
    '<b>x</b>,1234567.89012345',
    '50%_off,-1e-7',
  ]);
  const { A2, A3, B2, B3 } = cells(figures);
  expect([A2.t, A2.v, A2.f, A3.v]).toEqual(['s', '=SUM(A1:A9)', undefined, '<b>x</b>']);
  expect([B2.v, B3.v]).toEqual([-5, 1234567.89012345]);
});

test('rows that read alike stay apart, and a quarter says that it is one', () => {
  const quarter = { start: '2024-04-01T00:00:00.000', granularity: 'quarter' };
  const exact = [1, 2].map((value) => [quarter, { value, unit: null }]);
  expect(lines(sheetOf([{ columns: [{ title: 'Date' }, { title: 'Count' }], exact }]))).toEqual([
    'Date (quarter starting),Count',
    '2024-04-01,1',
    '2024-04-01,2',
  ]);
});

test("a plugin's table of mere text gives way to the figures", () => {
  const own = { columns: [site], rows: [['1.2k']] };
  expect(sheetOf([exactTable(result(site, [['North', 1234]]), own)]).rows).toEqual([
    ['North', 1234],
  ]);
});

test('a file name keeps any script, and nothing that a system refuses', () => {
  expect(fileName('../CO₂: 排放/m²?', 'Jan – Mar 2024', 'csv')).toBe(
    'CO₂ 排放 m² - Jan-Mar 2024.csv',
  );
  expect(fileName('***', '', 'png')).toBe('Untitled.png');
});
