import { expect, test } from 'vitest';
import { drawWidgets } from './widgets';

const period = { label: '2024', start: '2024-01-01', end: '2024-12-31' };

function resultOf(columns, rows) {
  const categories = Object.keys(rows).map((label) => ({ label, value: label, filter: {} }));
  return {
    groupings: [{ member: 'esg.location', title: 'Site', categories }],
    measures: columns.map((title) => ({ title, unit: 'kWh', total: 1 })),
    rows: Object.values(rows).map((values, at) => ({ at: [at], values })),
    dateRange: [period.start, period.end],
    truncated: false,
  };
}

async function blocksOf(chartType, found, options = {}) {
  const chart = { key: 'a', chartType, version: 1, title: 'Energy', options };
  const answers = { introduction: { widgets: [{ chart }] } };
  const content = { period, answers, widgets: { 'introduction/a': found } };
  return (await drawWidgets({ content, images: {} }, () => {})).get('introduction/a');
}

const cellsOf = ({ columns, rows }) => [
  columns.map(({ title }) => title),
  ...rows.map(({ cells }) => cells),
];

test("a plugin's widget gives its table, in the unit that it was set to", async () => {
  const main = resultOf(['Gas'], { Leeds: [2500], York: [null] });
  const [, table] = await blocksOf('waffle', { results: { main } }, { unit: 'MWh' });
  expect(cellsOf(table)).toEqual([
    ['Site', 'Gas'],
    ['Leeds', '2.5 MWh'],
    ['York', 'no data'],
  ]);
});

test('a table too wide for the page goes on below, beside its names', async () => {
  const titles = [...'ABCDEFGHIJ'];
  const main = resultOf(titles, { Leeds: titles.map(() => 123_456_789) });
  const [, ...tables] = await blocksOf('waffle', { results: { main } });
  const headings = tables.map((table) => cellsOf(table)[0]);
  expect(tables.length).toBeGreaterThan(1);
  expect(headings.map(([first]) => first)).toEqual(tables.map(() => 'Site'));
  expect(headings.flatMap((row) => row.slice(1))).toEqual(titles);
});

test('a table that is cut short says so', async () => {
  const sites = Array.from({ length: 620 }, (_, at) => [`Site ${at}`, [at]]);
  const main = resultOf(['Gas'], Object.fromEntries(sites));
  const [, table, note] = await blocksOf('waffle', { results: { main } });
  expect(table.rows).toHaveLength(500);
  expect(note.runs).toEqual([{ text: 'These are the first 500 of 620 rows.' }]);
});

test('a widget whose query was refused says why', async () => {
  const [note] = await blocksOf('bar', { error: 'There is no such indicator.' });
  expect(note.runs).toEqual([{ text: '“Energy” cannot be drawn. There is no such indicator.' }]);
});
