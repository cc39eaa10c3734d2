import { expect, test } from 'vitest';
import { builtInWidgets } from '.';
import { buildResult, months } from './kit/build-result';
import { dataCases, viewProps } from './kit/test-cases';

const stories = import.meta.glob('./*/stories.ts', { eager: true });

async function rowsOf(type, data, options = {}) {
  const widget = builtInWidgets.find((each) => each.type === type);
  const { columns, rows } = (await widget.view()).tableOf(viewProps(widget, { data, options }));
  return [columns.map(({ title }) => title), ...rows];
}

const site = { title: 'Site' };

test('a progress table gives the target, the percentage and the verdict', async () => {
  const measures = [{ title: 'Gas', unit: 'kWh', goodDirection: 'down' }];
  const main = buildResult({ groupings: [site], measures, rows: [['A', 120]] });
  expect(await rowsOf('progressTable', { main }, { target: '80' })).toEqual([
    ['Site', 'Value', 'Target', 'Progress', 'Status'],
    ['A', '120 kWh', '80 kWh', '150% of target', 'Over limit'],
  ]);
});

test('Q4: a bump gives ranks, and a gap has none', async () => {
  const rows = [
    ['Jan 2024', 'A', 1],
    ['Jan 2024', 'B', 5],
    ['Feb 2024', 'A', 0],
  ];
  const main = buildResult({ groupings: [months('2024-01-01', 2), site], rows });
  expect((await rowsOf('bump', { main })).slice(1)).toEqual([
    ['Jan 2024', 'B', '1', '5'],
    ['Jan 2024', 'A', '2', '1'],
    ['Feb 2024', 'A', '1', '0'],
    ['Feb 2024', 'B', '–', '–'],
  ]);
});

test('Q4: a number gives its periods', async () => {
  const rows = [
    ['Jan 2024', 10],
    ['Mar 2024', 0],
  ];
  const trend = buildResult({ groupings: [months('2024-01-01', 3)], rows });
  expect((await rowsOf('number', { main: buildResult({ rows: [[10]] }), trend })).slice(1)).toEqual(
    [
      ['All time', '10'],
      ['Jan 2024', '10'],
      ['Feb 2024', '–'],
      ['Mar 2024', '0'],
    ],
  );
});

test("no widget's own table breaks on awkward data", async () => {
  const tabled = [];
  for (const widget of builtInWidgets) {
    const { tableOf } = await widget.view();
    if (!tableOf) continue;
    tabled.push(widget.type);
    for (const [name, data] of dataCases(widget, stories[`./${widget.type}/stories.ts`])) {
      if (name.startsWith('10,000')) continue;
      const text = JSON.stringify(tableOf(viewProps(widget, { data })).rows);
      expect(text, `${widget.type}, ${name}`).not.toMatch(/NaN|Infinity|undefined|null/);
    }
  }
  expect(tabled).toEqual(expect.arrayContaining(['bullet', 'unsdgsummary']));
});

test('a table made from tooltips has its figures unrounded for a spreadsheet', async () => {
  const widget = builtInWidgets.find(({ type }) => type === 'progressTable');
  const main = buildResult({
    groupings: [site],
    measures: [{ title: 'Gas', unit: 'kWh' }],
    rows: [['A', 1.23456]],
  });
  const { exact } = (await widget.view()).tableOf(
    viewProps(widget, { data: { main }, options: { target: '2' } }),
  );
  expect(exact[0].slice(0, 4)).toEqual([
    'A',
    { value: 1.23456, unit: 'kWh' },
    { value: 2, unit: 'kWh' },
    { value: expect.closeTo(61.728, 9), unit: '%' },
  ]);
});
