import { expect, test } from 'vitest';
import { lines, read } from '../../../../tests/api/support/read';

const GAS = ['Gas (kWh)', 'Site,Jan-24,Feb-24', 'Bath,7,9', 'Ely,2,4'];
const MONTHS = ['Month,Gas (kWh)', 'Apr,5', 'May,6', 'Jun,8'];

test.each([
  [
    'shipments, whose weight multiplies their distance',
    [
      'Date,Destination,Weight (kg),Distance (km)',
      '2024-01-05,Ely,2000,2000',
      '2024-01-06,Bath,500,30',
      'Total,,2500,2030',
    ],
    { 'Weight kg': 2500, 'Freight tkm': 4015 },
  ],
  [
    'monthly totals of weight and distance, which stay apart',
    ['Month,Weight (t),Distance (km)', 'Jan 2024,20,2000', 'Feb 2024,5,300'],
    { 'Weight t': 25, 'Distance km': 2300 },
  ],
  ['all the sites', [...GAS, 'All sites,9,13'], { 'Gas kWh': 22 }],
  ['a site that happens to equal the rest', [...GAS, 'Hull,9,13'], { 'Gas kWh': 44 }],
  ['a quarter after its months', [...MONTHS, 'Q2,19', 'Jul,1'], { 'Gas kWh': 20 }],
  ['a financial quarter', [...MONTHS, 'Q1,19'], { 'Gas kWh': 19 }],
  [
    'a year after its quarters',
    ['Period,Gas (kWh)', 'Q1 2024,1', 'Q2 2024,2', 'Q3 2024,3', 'Q4 2024,5', '2024,11'],
    { 'Gas kWh': 11 },
  ],
  [
    'a total for each month, with a label left empty',
    [
      'Month,Stream,Route,Waste (t)',
      ...['2024-01,Paper,Van,1', '2024-01,Glass,Skip,2', '2024-01,All waste,,3'],
      ...['2024-02,Paper,Van,4', '2024-02,Glass,Skip,6', '2024-02,All waste,,10'],
    ],
    { 'Waste t': 13 },
  ],
  [
    'a school that equals the others in one month of three',
    [
      'Month,Site,Gas (kWh)',
      ...[3, 8, 9].flatMap((gas, at) =>
        ['Bath,1', 'Ely,2', `All Saints,${gas}`].map((rest) => `2024-0${at + 1},${rest}`),
      ),
    ],
    { 'Gas kWh': 29 },
  ],
  [
    'a second block under its own title',
    [...GAS, '', 'Water (m3)', GAS[1], 'Bath,1,2'],
    { 'Gas kWh': 22, 'Water m3': 3 },
  ],
  ['a second page', [...GAS, '', GAS[0], GAS[1], 'Hull,1,2'], { 'Gas kWh': 25 }],
  [
    'a title with an owner and dates',
    ['Sample Ltd - Gas use Jan – Feb 2024 (kWh)', ...GAS.slice(1)],
    { 'Gas use kWh': 22 },
  ],
])('%s', async (_name, rows, expected) => {
  const { sums, reasons, doubts } = await read(lines(...rows));
  expect({ sums, reasons, doubts }).toEqual({ sums: expected, reasons: [], doubts: [] });
});

test('a quarter that is not the sum of its months is kept, with a warning', async () => {
  const { sums, doubts } = await read(lines(...MONTHS, 'Q2,30'));
  expect(sums).toEqual({ 'Gas kWh': 49 });
  expect(doubts).toEqual([expect.stringMatching(/^"Q2" in row 5 sounds like a total/)]);
});

test.each([
  ['a title without a unit', ['Water', GAS[1]], /another table, under "Water"/],
  ['other headings', ['Water (m3)', 'Site,Mar-24,Apr-24'], /other headings in row 7/],
])('a second block with %s is rejected', async (_name, top, reason) => {
  const { sums, reasons } = await read(lines(...GAS, '', ...top, 'Bath,1,2'));
  expect([sums, reasons]).toEqual([{ 'Gas kWh': 22 }, [expect.stringMatching(reason)]]);
});

test.each([
  [['Gas 2023/24 (kWh)', 'Site,Nov,Dec,Jan', 'Bath,1,2,4'], {}],
  [['Month,Gas (kWh)', 'Nov,1', 'Dec,2', 'Jan,4'], { period: '2023' }],
])('months that pass December roll into the next year: %s', async (rows, hints) => {
  const { activity, asked } = await read(lines(...rows), hints);
  expect(activity.map(({ date }) => date)).toEqual(['2023-11-01', '2023-12-01', '2024-01-01']);
  expect(asked).toEqual([]);
});

test('emissions that repeat others get no code, and a name gives its scope', async () => {
  const { meanings, activity } = await read(
    lines(
      'KPI,Unit,2023,2024',
      'Scope 1,tCO2e,4,5',
      'Scope 2 location-based,tCO2e,7,9',
      'Scope 2 market-based,tCO2e,1,2',
      'Scope 1 and 2,tCO2e,11,14',
    ),
  );
  const counted = Object.values(meanings).filter(({ code }) => code === 'emissions');
  expect(counted.map(({ name }) => name)).toEqual(['Scope 1', 'Scope 2 location-based']);
  const scopes = activity.filter(({ date }) => date < '2024').map(({ scope }) => scope);
  expect(scopes).toEqual([1, 2, 2, null]);
});

test('market-based emissions count where they repeat nothing', async () => {
  const { meanings } = await read('Year,Scope 1 (tCO2e),Scope 2 market-based (tCO2e)\n2024,4,1');
  expect(meanings['Scope 2 market-based'].code).toBe('emissions');
});

test.each([
  ['Total staff', { aggregation: 'level', code: 'people.headcount' }],
  ['Total leavers', { aggregation: 'sum', code: null }],
])('the parts of %s combine as it would', async (total, meaning) => {
  const { meanings } = await read(`Month,Men,Women,${total}\n2024-01,3,4,7\n2024-02,3,6,9`);
  expect(meanings).toMatchObject({ Men: meaning, Women: meaning });
});

test('a bill log keeps its usage and its price in pence, but not its readings', async () => {
  const { uses, meanings } = await read(
    lines(
      'Date,Opening read,Closing read,Gas (kWh),Price (p/kWh),Cost',
      '2024-01-31,50,250,200,6,12',
      '2024-02-29,250,350,100,7,7',
    ),
  );
  expect(uses).toMatchObject({ 'Opening read': 'ignored', 'Closing read': 'ignored' });
  expect(meanings.Price).toMatchObject({ aggregation: 'mean', unit: 'p/kWh' });
});

test('labels that differ only by case take the first spelling', async () => {
  const { activity } = await read('Date,Site,Gas\n2024-01-01,Ely,1\n2024-01-02,ELY,2');
  expect(activity.map(({ location }) => location)).toEqual(['Ely', 'Ely']);
});

test('a short footnote is listed, and its cells are not missing values', async () => {
  expect(await read(lines(...GAS, 'Hull,,1', '* Estimated'))).toMatchObject({
    missingValues: 1,
    leftOutRows: [{ row: 6, reason: 'note' }],
  });
});

test('a letter is not a table', async () => {
  const letter = lines('Hello Al,', 'Here are the bills, as you asked.', 'Thanks,', 'Bo');
  await expect(read(letter)).rejects.toThrow(/sentences, not a table/);
});
