import { deflateRawSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { lines, read, workbook } from '../../../../tests/api/support/read';

const spans = ({ activity }) => activity.map(({ date, end_date }) => `${date} ${end_date}`);
const figures = ({ activity }, key) => activity.map((each) => `${each[key]} ${Number(each.value)}`);

describe('financial years', () => {
  const years = lines('Year,Gas (kWh)', '2010/11,5', '2011/12,6', '2012/13,7');

  test('ask when they start, and 2011/12 is not December', async () => {
    expect((await read(years)).questions).toMatchObject([
      { key: 'yearStart', text: 'On which day does a year such as 2010/11 start?' },
    ]);
    expect(spans(await read(years, { yearStart: '04-06' }))).toEqual([
      '2010-04-06 2011-04-05',
      '2011-04-06 2012-04-05',
      '2012-04-06 2013-04-05',
    ]);
  });

  test('follow the organisation’s, as headings and with quarters', async () => {
    const precedents = { yearStart: '07-01' };
    const wide = lines('Site,Q1 2023/24,Q4 FY24,2024-25', 'York,1,2,4');
    const reading = await read(wide, {}, 'water (m3).csv', { precedents });
    expect([reading.asked, spans(reading)]).toEqual([
      [],
      ['2023-07-01 2023-09-30', '2024-04-01 2024-06-30', '2024-07-01 2025-06-30'],
    ]);
  });

  test('put January in their second year', async () => {
    const file = lines('Financial year,Month,Gas (kWh)', '2023/24,Dec,1', '2023/24,Jan,2');
    expect(spans(await read(file, { yearStart: '04-01' }))).toEqual([
      '2023-12-01 2023-12-31',
      '2024-01-01 2024-01-31',
    ]);
  });
});

test('a period written as a range, or as half a year', async () => {
  const file = lines(
    'Period,Gas (kWh)',
    '17/12/2024 - 16/01/2025,1',
    'Nov to Feb 2024,2',
    'H2 2025,8',
  );
  expect(spans(await read(file))).toEqual([
    '2024-12-17 2025-01-16',
    '2023-11-01 2024-02-29',
    '2025-07-01 2025-12-31',
  ]);
});

test('thousands and millions in a heading are multiplied out', async () => {
  const file = lines(
    "Year,Revenue (£'000),Gas (000 kWh),Spend £m,Water (thousand m3),Intensity (tCO2e/£m),Oil kWh used",
    '2023,1200,45,1.5,3,7,2',
  );
  expect((await read(file)).sums).toEqual({
    'Revenue GBP': 1_200_000,
    'Gas kWh': 45_000,
    'Spend GBP': 1_500_000,
    'Water m3': 3000,
    'Intensity tCO2e/£m': 7,
    'Oil used kWh': 2,
  });
});

test('people’s names are not taken as a label', async () => {
  const { activity } = await read(lines('Employee,Date,Sick days', 'Sample Person,2025-01-13,2'));
  expect(activity).toMatchObject([{ indicator: 'Sick days', attributes: [] }]);
});

test('a credit on a statement is negative', async () => {
  const file = lines(
    'Date,Supplier,Amount',
    '2025-01-13,Acme,£100.00',
    '2025-01-14,Acme,£20.00 CR',
  );
  expect((await read(file)).sums).toEqual({ 'Spend GBP': 80 });
});

describe('several sheets', () => {
  const site = (first, second) => [
    ['Month', 'Gas (kWh)'],
    ['Jan 2024', first],
    ['Feb 2024', second],
  ];

  test('of sites are offered together, without the summary, and keep their own rows', async () => {
    const book = workbook({
      Summary: site(11, 22),
      Leeds: site(1, 2),
      York: [
        ['Gas at York'],
        [],
        ...site(10, 'lots').map((row) => row.toReversed()),
        [5, 'Mar 2024'],
      ],
    });
    expect((await read(book)).questions[0].choices[0]).toEqual({
      value: '*',
      label: 'Leeds and York together',
    });
    const reading = await read(book, { sheet: '*' });
    expect(figures(reading, 'location')).toEqual(['Leeds 1', 'Leeds 2', 'York 10', 'York 5']);
    expect(reading.activity[2]).toMatchObject({ sheet: 'York', source_row: 4 });
    expect(reading.rejectedRows).toMatchObject([{ sheet: 'York', row: 5 }]);
  });

  test('of years date their months, and of utilities keep their own units', async () => {
    const months = (title, first) => [
      [title],
      [],
      ['Site', 'Jan', 'Feb'],
      ['Hull', first, 2],
      ['York', 3, 4],
    ];
    const years = workbook({ 2023: months('Gas (kWh)', 1), 2024: months('Gas (kWh)', 9) });
    const dated = await read(years, { sheet: '*' });
    expect([dated.asked, dated.from, dated.to, dated.sums]).toEqual([
      [],
      '2023-01-01',
      '2024-02-29',
      { 'Gas kWh': 28 },
    ]);
    const utilities = workbook({ Gas: months('Gas (kWh)', 1), Water: months('Water (m3)', 9) });
    const { sums } = await read(utilities, { sheet: '*', period: '2024' });
    expect(sums).toEqual({ 'Gas kWh': 10, 'Water m3': 18 });
  });
});

describe('E7: totals', () => {
  const table = (hull, all) =>
    lines(
      'Site,Fuel,Jan-24,Feb-24,Total',
      'York,Gas (kWh),100,200,300',
      'York,Oil (kWh),10,20,30',
      'Subtotal,,110,220,330',
      `Hull,Gas (kWh),1,2,${hull}`,
      'Subtotal,,1,2,' + hull,
      `Total,,111,${all},${330 + hull}`,
    );

  test('are left out, listed, and found to agree with our sums', async () => {
    const reading = await read(table(3, 222));
    expect(reading).toMatchObject({
      sums: { 'Gas kWh': 303, 'Oil kWh': 30 },
      uses: { Total: 'total' },
      leftOutRows: [4, 6, 7].map((row) => ({ row, reason: 'total' })),
      totalsAgreeing: 4,
      doubts: [],
    });
  });

  test('with no label are left out when they add up', async () => {
    const file = lines('Gas (kWh),Jan-25,Feb-25', 'Leeds,10,20', 'York,1,2', ',11,22');
    expect(await read(file)).toMatchObject({ sums: { 'Gas kWh': 33 }, leftOutRows: [{ row: 4 }] });
    const months = [
      'Jan-25,Ely,10',
      'Jan-25,York,20',
      'Jan-25,,30',
      'Feb-25,Ely,11',
      'Feb-25,York,22',
      'Feb-25,,33',
    ];
    expect((await read(lines('Month,Site,Gas (kWh)', ...months))).sums).toEqual({ 'Gas kWh': 63 });
  });

  test('that do not add up are named, and change no figure', async () => {
    const { sums, doubts } = await read(table(30, 250));
    expect(sums).toEqual({ 'Gas kWh': 303, 'Oil kWh': 30 });
    expect(doubts).toEqual([
      'The total in row 7 gives 250 for "Feb-24", but its rows add up to 222. The rows are what counts.',
      'The column "Total" comes to 360, but its parts add up to 333. They first differ in row 5. The parts are what counts.',
    ]);
  });
});

describe('meter readings', () => {
  const header = 'Date,Meter,Gas meter reading (m3)';

  test('become each meter’s usage, in any order, and go on in the next file', async () => {
    const first = await read(
      lines(
        header,
        '2024-03-01,A,1250.5',
        '2024-01-01,A,1000',
        '2024-02-01,A,1100',
        '2024-01-01,B,70',
        '2024-03-01,B,90',
      ),
    );
    expect(first.activity.map(({ value }, at) => `${spans(first)[at]} ${Number(value)}`)).toEqual([
      '2024-02-01 2024-02-29 150.5',
      '2024-01-01 2024-01-31 100',
      '2024-01-01 2024-02-29 20',
    ]);
    expect(first.meanings.Gas).toMatchObject({ aggregation: 'sum', code: 'energy.gas' });

    const precedents = { closings: first.closings };
    const april = lines(header, '2024-04-01,A,1300', '2024-04-01,B,4');
    const next = await read(april, {}, 'april.csv', { precedents });
    expect([spans(next), next.sums]).toEqual([['2024-03-01 2024-03-31'], { 'Gas m3': 49.5 }]);
    expect(next.doubts).toEqual([expect.stringContaining('goes back from 90 to 4 in row 3')]);
  });

  test('are one meter’s whoever read them, and two meters’ when two are named', async () => {
    const rows = [1000, 1100, 1190, 1400].map(
      (reading, at) => `2024-0${at + 1}-01,${['Ann', 'Bob'][at % 2]},${reading}`,
    );
    const { sums } = await read(lines('Date,Read by,Gas meter reading (m3)', ...rows));
    expect(sums).toEqual({ 'Gas m3': 400 });
    const once = lines('Date,MPAN,Meter reading (kWh)', '2024-01-01,71,9', '2024-01-01,72,50');
    expect(await read(once)).toMatchObject({ records: 0, closings: { length: 2 } });
  });

  test('may run across the page, under a title that names them', async () => {
    const file = lines(
      'Gas meter readings (m3)',
      'Site,Jan-25,Feb-25,Mar-25',
      'Ely,900,950,1010',
      'York,5,6,8',
    );
    expect((await read(file)).sums).toEqual({ 'Gas m3': 113 });
  });

  test('at the end of each month cover that month', async () => {
    const reading = await read(lines(header, '2024-01-31,A,10', '2024-02-29,A,25'));
    expect([spans(reading), reading.sums]).toEqual([['2024-02-01 2024-02-29'], { 'Gas m3': 15 }]);
  });

  test('side by side give their difference', async () => {
    const file = lines(
      'Month,Previous reading,Current reading (kWh)',
      'Jan 2024,100,130.1',
      'Feb 2024,130.1,150',
      'Mar 2024,150,15',
    );
    const { sums, reasons } = await read(file, {}, 'electricity.csv');
    expect([sums, reasons]).toEqual([
      { 'Electricity kWh': 50 },
      ['4: Current reading (kWh) is less than Previous reading'],
    ]);
  });

  test('are not seen in readings that go up and down', async () => {
    const rows = [5, 9, 4, 8, 3, 7, 2].map((value, at) => `2024-01-0${at + 1},${value}`);
    const { totals } = await read(lines('Date,Reading (kWh)', ...rows));
    expect(Number(totals[0].sum)).toBe(38);
  });
});

test('a web page or XML that calls itself a workbook is read as the table it is', async () => {
  const rows = [
    ['Date', 'Cost'],
    ['03/04/2024', '£1,200.50'],
    ['13/04/2024', '£1'],
  ];
  const cells = rows.map((row) => `<tr><td>${row.join('</td><td>')}</td></tr>`).join('');
  for (const file of [
    `<html><table>${cells}</table></html>`,
    workbook({ Costs: rows }, { bookType: 'xlml' }),
  ]) {
    const { from, sums } = await read(file, {}, 'export.xls');
    expect([from, sums]).toEqual(['2024-04-03', { 'Cost GBP': 1201.5 }]);
  }
});

describe('a workbook that expands hugely is refused', () => {
  function zipOf(name, content, declaredSize) {
    const [packed, fileName] = [deflateRawSync(content), Buffer.from(name)];
    const [local, central, end] = [30, 46, 22].map((size) => Buffer.alloc(size));
    local.writeUInt32LE(0x04034b50);
    local.writeUInt16LE(fileName.length, 26);
    central.writeUInt32LE(0x02014b50);
    central.writeUInt16LE(8, 10);
    central.writeUInt32LE(packed.length, 20);
    central.writeUInt32LE(declaredSize, 24);
    central.writeUInt16LE(fileName.length, 28);
    end.writeUInt32LE(0x06054b50);
    end.writeUInt16LE(1, 10);
    end.writeUInt32LE(46 + fileName.length, 12);
    end.writeUInt32LE(30 + fileName.length + packed.length, 16);
    return Buffer.concat([local, fileName, packed, central, fileName, end]);
  }

  test('by the size that it declares, or that it hides', async () => {
    const sheet = (size) => zipOf('xl/worksheets/sheet1.xml', Buffer.alloc(2 ** 20), size);
    await expect(read(sheet(301 * 2 ** 20))).rejects.toThrow('unpacks to more than 300 MiB');
    await expect(read(sheet(100))).rejects.toThrow('The file is damaged');
  });

  test('by the rows that it repeats', async () => {
    const content = Buffer.from(
      '<table:table-row table:number-rows-repeated="1000000"><table:table-cell office:value-type="float" table:number-columns-repeated="1000"/></table:table-row>',
    );
    await expect(read(zipOf('content.xml', content, content.length))).rejects.toThrow(
      'more than five million cells',
    );
  });
});

test('a label with thousands of different values is kept', async () => {
  const rows = Array.from({ length: 400 }, (_, at) => `2024-01-01,Van ${at},1`);
  expect((await read(lines('Date,Vehicle,Diesel (l)', ...rows))).uses.Vehicle).toBe('label');
});
