import { labelledRows } from 'tessera-esg/registry';
import { expect, test } from 'vitest';
import { builtInWidgets } from '../widgets';
import { readingsOf } from '../widgets/kit/goals/readings';
import { csvShape, fromCsv, toCsv } from './csv';

const BAR = { least: 1, most: 2, measures: 3 };

test('labels come first, then figures with their units, and an empty cell is missing', () => {
  const result = fromCsv(
    'Site,Fuel,Use (kwh),Share (%)\n"Leeds, UK",Gas,"1,200.5",40\n\nLyon,,-3,\n',
    BAR,
  );
  expect(labelledRows(result)).toEqual([
    ['Leeds, UK', 'Gas', 1200.5, 40],
    ['Lyon', '(none)', -3, null],
  ]);
  expect(result.measures).toMatchObject([
    { title: 'Use', unit: 'kWh', additive: true, total: 1197.5 },
    { title: 'Share', unit: '%', additive: false, total: null },
  ]);
});

test('cells from a spreadsheet are read, and years can be labels', () => {
  expect(labelledRows(fromCsv('Year\tGas\tOil\n2024\t1,000\t2', BAR))).toEqual([['2024', 1000, 2]]);
});

test('months run without a break, and come back as they were written', () => {
  const text = 'Month,Gas (kWh)\n2025-02,5\n2024-12,7';
  const result = fromCsv(text, BAR);
  const labels = result.groupings[0].categories.map(({ label }) => label);
  expect(labels).toEqual(['Dec 2024', 'Jan 2025', 'Feb 2025']);
  expect(toCsv(result)).toBe(text);
});

test('years are labels even where labels are optional, but other four-digit figures are not', () => {
  const read = (text) => labelledRows(fromCsv(text, BAR));
  expect(read('Site,Year,Gas\nLeeds,2023,5\nLeeds,2024,6')[1]).toEqual(['Leeds', '2024', 6]);
  expect(read('Site,Oil,Gas\nLeeds,2023,5')).toEqual([['Leeds', 2023, 5]]);
});

const examples = import.meta.glob('../widgets/*/stories.ts', { eager: true });
function sampleOf(type) {
  const { main } = examples[`../widgets/${type}/stories.ts`].Typical.data;
  const widget = builtInWidgets.find((one) => one.type === type);
  return { main, shape: csvShape(widget, main) };
}

test.each(['bullet', 'progressTable', 'progressRadial', 'percentageRadial'])(
  'the starting table of %s has no helper columns, and gives its typical result',
  (type) => {
    const { main, shape } = sampleOf(type);
    expect(toCsv(main)).not.toContain('Of which');
    expect(fromCsv(toCsv(main), shape)).toEqual(main);
  },
);

test('a target or a comparison belongs to the figures before it, and takes their unit', () => {
  const text = 'Site,Gas (kWh),target,Oil (l),Comparison\nLeeds,5,8,2,3\nLyon,6,,1,';
  const readings = readingsOf(fromCsv(text, sampleOf('bullet').shape));
  expect(
    readings.map((one) => [one.label, one.value, one.target?.amount, one.comparison?.amount]),
  ).toEqual([
    ['Leeds · Gas', 5, 8, undefined],
    ['Leeds · Oil', 2, undefined, 3],
    ['Lyon · Gas', 6, undefined, undefined],
    ['Lyon · Oil', 1, undefined, undefined],
  ]);
  expect(fromCsv('Site,Gas (kWh),Target\nLeeds,5,8', BAR).measures).toMatchObject([
    { title: 'Gas' },
    { title: 'Target', unit: 'kWh', benchmark: true },
  ]);
});

test.each([
  ['Site,Fuel,Year,Use\nLeeds,Gas,2024,1', 'Column "Year" holds years'],
  ['', 'Paste a row of headings'],
  ['Site,Gas', 'at least one row of figures'],
  ['Site\nNorth', 'There is 1 column. This widget takes 1 to 2 columns of labels, then 1 to 3'],
  ['Site,Gas\nNorth,1\n\nSouth,2,3', 'Row 4 has 3 cells, but the headings have 2'],
  ['Site,Gas\nNorth,1\nSouth,lots', 'Row 3, column "Gas": "lots" is not a number'],
  ['Site;Gas\nNorth;1,5', 'Row 2, column "Gas": "1,5" is not a number'],
  ['Site,Gas\nNorth,1\nSouth,2\nNorth,3', 'Rows 2 and 4 have the same labels'],
  ['Site,Gas\n"North,1', 'Row 2 cannot be read'],
])('%j is refused', (text, reason) => {
  expect(() => fromCsv(text, BAR)).toThrow(reason);
});
