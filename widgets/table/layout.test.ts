import { expect, test } from 'vitest';
import { buildResult, months } from '../kit/build-result';
import { figureColumns, pagingOf } from './layout';
import { rowsWithGaps, totalLabel } from './rows';

const options = { fontSize: 12, tableRowCount: 0, showTableHeader: true, showTotal: true };
const table = (values, measure = {}) =>
  buildResult({
    groupings: [{ title: 'Site' }],
    measures: [measure],
    rows: values.map((value, at) => [`S${at}`, value]),
  });

test('20 rows, the header and the total fit in 600 px, and a 21st starts paging', () => {
  expect(pagingOf(20, 600, options)).toEqual({ paged: false, pageSize: 20, rowHeight: 27 });
  expect(pagingOf(21, 600, options)).toEqual({ paged: true, pageSize: 19, rowHeight: 27 });
});

test('Q13: figures share their decimals, and a small one is not shown as zero', () => {
  const values = [1200, -3.25, 0.004, 0];
  const [{ format }] = figureColumns(table(values));
  expect(values.map((value) => format(value))).toEqual(['1,200.00', '−3.25', '0.004', '0.00']);
});

test('bars grow from a shared zero', () => {
  const [{ bar }] = figureColumns(table([30, -10]));
  expect([bar(30), bar(-10)]).toEqual([
    { start: 0.25, length: 0.75 },
    { start: 0, length: 0.25 },
  ]);
});

test('the last row says when it is not the sum of the rows', () => {
  expect(
    [{}, { total: 9 }, { additive: false }].map((measure) => totalLabel(table([1, 2], measure))),
  ).toEqual(['Total', 'Total of all data', 'Overall']);
});

test('Q4: each site gets a gap for the month that it lacks', () => {
  const result = buildResult({
    groupings: [{ title: 'Site' }, months('2024-01-01', 2)],
    rows: [
      ['A', 'Feb 2024', 1],
      ['B', 'Jan 2024', 0],
    ],
  });
  expect(rowsWithGaps(result).map(({ at, values }) => [...at, ...values])).toEqual([
    [0, 0, null],
    [0, 1, 1],
    [1, 0, 0],
    [1, 1, null],
  ]);
});
