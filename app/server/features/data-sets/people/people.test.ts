import { describe, expect, test } from 'vitest';
import { lines, read } from '../../../../../tests/api/support/read';
import { STAFF } from '../../../../../tests/api/support/staff';

const AT = { period: '2025-03-31' };
const times = (count, row) => Array.from({ length: count }, () => row);
const payroll = (...rows) => lines('Gender,Hourly pay', ...rows.flat());
const usesOf = ({ mapping }) => mapping.people?.columns.map(({ use }) => use);

/** An indicator's records on one day, added up under each value of a label. */
function by({ activity }, indicator, label, date = AT.period) {
  const totals = {};
  for (const record of activity) {
    if (record.indicator !== indicator || (date && record.date !== date)) continue;
    const key = [label]
      .flat()
      .map((name) => record[name])
      .join(' ');
    totals[key] = (totals[key] ?? 0) + Number(record.value);
  }
  return totals;
}

describe('published pay gaps', () => {
  test('North Tees: means of £32.14 and £17.79, medians of £20.50 and £15.68', async () => {
    const men = [12, 15, 20.5, 45, 68.2].map((pay) => `M,${pay}`);
    const women = [11, 13, 15.68, 20, 29.27].map((pay) => `F,${pay}`);
    const { sums } = await read(payroll(men, women), AT);
    expect(sums['Mean gender pay gap %']).toBe(44.65);
    expect(sums['Median gender pay gap %']).toBe(23.51);
  });

  test('Cornwall: 3,861 staff in quarters of unequal size', async () => {
    const published = [
      [821, 144],
      [810, 155],
      [841, 124],
      [780, 186],
    ];
    const rows = published.map(([women, men], at) => [
      ...times(women, `Female,${10 + at * 5}`),
      ...times(men, `Male,${11 + at * 5}`),
    ]);
    const found = await read(payroll(...rows.toReversed()), AT);
    expect(
      Object.values(by(found, 'Employees by pay quarter', ['sub_category', 'gender'])),
    ).toEqual(published.flat());
    expect(
      ['lower', 'lower middle', 'upper middle', 'upper'].map(
        (name) => found.sums[`Women in the ${name} pay quarter %`],
      ),
    ).toEqual([85.08, 83.94, 87.15, 80.75]);
  });
});

test('women and men on one rate are shared evenly between the quarters', async () => {
  const found = await read(payroll(times(24, 'F,12'), times(8, 'M,12')), AT);
  expect(Object.values(by(found, 'Employees by pay quarter', ['sub_category', 'gender']))).toEqual([
    6, 2, 6, 2, 6, 2, 6, 2,
  ]);
});

test('four women give no pay figure, and the preview says why', async () => {
  const { sums, doubts } = await read(payroll(times(4, 'F,12'), times(30, 'M,15')), AT);
  expect(sums).toEqual({ 'Headcount people': 34 });
  expect(doubts).toEqual([expect.stringMatching(/no pay gap.*at least 5 women/)]);
});

test('an HR extract gives its totals, and none of its names, ids or salaries', async () => {
  const found = await read(STAFF, AT);
  expect(by(found, 'Headcount', ['department', 'gender'])).toEqual({
    'Sales female': 4,
    'Sales male': 2,
    'Works female': 2,
    'Works male': 4,
  });
  expect(by(found, 'Headcount', 'indicator', '2024-04-30')).toEqual({ Headcount: 12 });
  expect(by(found, 'FTE', 'gender')).toEqual({ female: 5.5, male: 6 });
  expect(by(found, 'Joiners', 'department', null)).toEqual({ Sales: 1, Works: 1 });
  expect(by(found, 'Leavers', 'department', null)).toEqual({ Sales: 2, Works: 0 });
  expect(by(found, 'Employees by age', 'sub_category')).toEqual({
    'Under 30': 2,
    '30 to 50': 8,
    'Over 50': 2,
    'Not stated': 0,
  });
  // Two Asian people alone would be too few, so the next smallest group joins them.
  expect(by(found, 'Employees by ethnicity', 'sub_category')).toEqual({
    'Smaller groups': 11,
    'Not stated': 1,
  });
  // Full-time salaries. Women: mean 30,000, median 29,000. Men: mean 40,000, median 36,000.
  expect(found.sums).toMatchObject({
    'Mean gender pay gap %': 25,
    'Median gender pay gap %': 19.44,
    // Two leavers, and month ends of 12, 12, 12, 11, 11, 12, 12, 12, 11, 12, 12 and 12.
    'Staff turnover %': 17.02,
  });
  expect(found.meanings).toMatchObject({
    Headcount: { aggregation: 'level', code: 'people.headcount' },
    'Employees by age': { aggregation: 'level', code: 'ageBands' },
    Leavers: { aggregation: 'sum' },
    'Staff turnover': { aggregation: 'ratio', numerator: 'Leavers', denominator: 'Headcount' },
    'Mean gender pay gap': { aggregation: 'level', percentScale: 'points' },
  });
  expect(JSON.stringify(found)).not.toMatch(/Private|E10\d\d|28000|Asian/);
});

test('a faulty row is named by its number and column, never by what it holds', async () => {
  const found = await read(
    lines(
      'Staff no,Name,Department,Salary,Start date',
      'S1,Ann Private,Sales,30000,2020-01-01',
      'S2,Bob Private,Sales,about 41234,Private',
      'S1,Ann Private,Sales,30000,2020-01-01',
      'S3,Cy,Private,Sales,30000,2020-01-01',
      'Total,,,131234,',
    ),
    AT,
  );
  expect(found.reasons).toEqual([
    expect.stringMatching(/^3: Start date is not a date/),
    expect.stringMatching(/^3: Salary is not a number/),
    '4: Staff no is the same as in row 2. Give each person one row',
    expect.stringMatching(/^5: The row has 6 cells/),
  ]);
  expect([found.accepted, found.leftOut]).toEqual([1, 1]);
  expect(JSON.stringify(found)).not.toMatch(/Private|1234/);
});

test('the snapshot date is asked, unless a title or a column gives it', async () => {
  const undated = await read(STAFF, {}, 'staff March 2025.csv');
  expect(undated.records).toBe(0);
  expect(undated.questions).toMatchObject([{ key: 'period', choices: [{ value: '2025-03-31' }] }]);
  const titled = await read(lines('Staff as at 5 April 2025', STAFF));
  expect([titled.asked, titled.to]).toEqual([[], '2025-04-05']);
  const monthly = await read(
    lines('Month,Employee ID,Sex,Salary', 'Jan 2025,1,F,9', 'Jan 2025,2,M,9', 'Feb 2025,1,F,9'),
  );
  expect(by(monthly, 'Headcount', 'date', null)).toEqual({ '2025-01-31': 2, '2025-02-28': 1 });
});

test('salaries that are not cut for part-timers are taken as full-time ones', async () => {
  const staff = lines('Gender,Hours,Salary', ...times(5, 'M,40,30000'), ...times(5, 'F,20,27000'));
  const found = await read(staff, AT);
  expect(usesOf(found)).toEqual(['gender', 'hours', 'fullTimeSalary']);
  expect(found.sums).toMatchObject({ 'Mean gender pay gap %': 10, 'FTE FTE': 7.5 });
  const people = { on: true, columns: [{ heading: 'Salary', use: 'salary' }] };
  expect((await read(staff, { ...AT, people })).sums['Mean gender pay gap %']).toBe(-80);
});

test('names cannot be made a label', async () => {
  const rows = Array.from({ length: 20 }, (_, at) => `Person ${at},F,100`);
  const people = { on: true, columns: [{ heading: 'Name', use: 'department' }] };
  await expect(read(lines('Name,Gender,Salary', ...rows), { people })).rejects.toThrow(
    /"Name" is different for nearly every person/,
  );
});

test.each([
  ['Department,Gender,Headcount,Salary', 'Sales,F,12,30000', 'Sales,M,9,31000'],
  ['Employee ID,Date,Miles', 'E1,2025-01-20,12', 'E2,2025-01-21,40'],
  ['Name,Start date,End date,kWh', 'Mill,2025-01-01,2025-01-31,5', 'Shop,2025-01-01,2025-01-31,6'],
  ['Site name,Date,FTE', 'Mill,2025-01-31,5', 'Shop,2025-01-31,6'],
])('%s is not one row for each person', async (...rows) => {
  expect(usesOf(await read(lines(...rows)))).toBeUndefined();
});
