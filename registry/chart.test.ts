import { expect, test } from 'vitest';
import { boolean, number, object } from 'yup';
import { currentOptions, widgetQueries, withChartType } from './chart';
import { createRegistry } from './create-registry';
import { optionFields } from './option-fields';
import { dimension, measure } from './slots';
import { defineWidget } from './widget';

const gauge = defineWidget({
  type: 'gauge',
  title: 'Gauge',
  version: 3,
  slots: { value: measure() },
  options: object({
    percent: number().min(0).max(100).default(50).label('Fill').meta({ group: 'Axes' }),
    ring: boolean().default(true).label('Ring'),
  }),
  migrations: {
    1: ({ fill, ...rest }) => ({ ...rest, fraction: fill }),
    2: ({ fraction, ...rest }) => ({ ...rest, percent: fraction * 100 }),
  },
  queries: (query) => ({ before: { ...query, compare: 'previousYear' } }),
  suits: () => 0.5,
});

test('old options migrate in order, gain defaults and lose what is unknown', () => {
  expect(currentOptions(gauge, { version: 1, options: { fill: 0.25, gone: 1 } })).toEqual({
    percent: 25,
    ring: true,
  });
});

test('invalid options, and options from a newer version, say what is wrong', () => {
  expect(() => currentOptions(gauge, { version: 3, options: { percent: 101 } })).toThrow(/Fill/);
  expect(() => currentOptions(gauge, { version: 4, options: {} })).toThrow(/newer version/);
});

test('a definition needs a one-word type and every migration', () => {
  expect(() => defineWidget({ ...gauge, type: 'My gauge' })).toThrow(/one word/);
  expect(() => defineWidget({ ...gauge, version: 4 })).toThrow(/from version 3/);
});

test('switching type keeps the query and the options that still hold', () => {
  const chart = {
    chartType: 'bar',
    version: 1,
    query: { measures: ['a'] },
    options: { ring: false, percent: 400, stacked: true },
  };
  expect(withChartType(chart, gauge)).toEqual({
    chartType: 'gauge',
    version: 3,
    query: chart.query,
    options: { ring: false },
  });
});

test('further queries build on the one that the slots ask for', () => {
  const main = { measures: ['a'], dimensions: [] };
  expect(widgetQueries(gauge, { measures: ['a', 'b'], dimensions: ['esg.site'] }, {})).toEqual({
    main,
    before: { ...main, compare: 'previousYear' },
  });
});

test('form fields come from the schema, in group order', () => {
  expect(optionFields(gauge)).toMatchObject([
    { name: 'ring', label: 'Ring', control: 'switch', group: 'Chart', defaultValue: true },
    { name: 'percent', control: 'number', group: 'Axes', min: 0, max: 100 },
  ]);
});

test('a registry refuses a type twice', () => {
  expect(() => createRegistry([gauge, gauge])).toThrow('Two widgets have the type "gauge".');
});

test('a registry suggests only widgets whose slots take the data, best first', () => {
  const slots = (optional) => ({ value: measure(), x: dimension({ optional }) });
  const registry = createRegistry([
    gauge,
    { ...gauge, type: 'needs', slots: slots(false), suits: () => 0.6 },
    { ...gauge, type: 'allows', slots: slots(true), suits: () => 0.9 },
  ]);
  const types = (measures, groupings) =>
    registry.suggest({ measures, groupings }).map(({ type }) => type);
  expect([types(1, 0), types(1, 1), types(2, 0)]).toEqual([
    ['allows', 'gauge'],
    ['allows', 'needs'],
    [],
  ]);
});
