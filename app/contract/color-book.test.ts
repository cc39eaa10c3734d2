import { dimension, measure } from 'tessera-esg/registry';
import { expect, test } from 'vitest';
import { buildResult } from '../../widgets/kit/build-result';
import { colored, withSeries } from './color-book';

const slots = { value: measure({ max: 4 }), slices: dimension({ colored: true }) };
const pie = (names, member = 'esg.kpi') =>
  buildResult({ groupings: [{ title: 'By', member }], rows: [...names].map((name) => [name, 1]) });
const bookOf = (...results) =>
  results.reduce((book, one) => withSeries(book, slots, one), new Map());
const places = (book, result) =>
  colored(book, slots, result).groupings[0].categories.map(({ colorIndex }) => colorIndex);

test('a value keeps its colour in any order, company and cube', () => {
  const book = bookOf(pie('ABC'), pie('DCA', 'emissions.kpi'));
  expect(places(book, pie('DCA', 'emissions.kpi'))).toEqual([3, 2, 0]);
  expect(places(book, pie('C'))).toEqual([2]);
});

test('each grouping starts from the first colour', () => {
  const sites = pie('XY', 'esg.location');
  expect(places(bookOf(pie('ABC'), sites), sites)).toEqual([0, 1]);
});

test('past eight values colours are used again, but never twice in one chart', () => {
  const book = bookOf(pie('ABCDEFGH'), pie('AIJ'));
  expect(places(book, pie('AIJ'))).toEqual([0, 1, 2]);
  expect(places(book, pie('BIC'))).toEqual([1, 0, 2]);
});

test('a measure has the colour of its indicator, alone or beside others', () => {
  const measures = (...titles) =>
    buildResult({ measures: titles.map((title) => ({ title })), rows: [] });
  const book = bookOf(pie('AB'), measures('C', 'A'));
  const of = (result) => colored(book, slots, result).measures.map(({ colorIndex }) => colorIndex);
  expect(of(measures('C', 'A'))).toEqual([2, 0]);
  expect(of(measures('B'))).toEqual([1]);
  expect(of(measures('Z'))).toEqual([0]);
});

test("a table's columns follow the charts' colours, and use none up", () => {
  const table = { value: measure({ max: 4, colored: false }) };
  const result = buildResult({ measures: [...'XBY'].map((title) => ({ title })), rows: [] });
  const book = withSeries(bookOf(pie('AB')), table, result);
  expect(colored(book, table, result).measures.map(({ colorIndex }) => colorIndex)).toEqual([
    0, 1, 0,
  ]);
  expect(book.get('kpi').size).toBe(2);
});
