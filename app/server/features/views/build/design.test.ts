import fc from 'fast-check';
import { createRegistry, formatRange, overlaps } from 'tessera-esg/registry';
import { expect, test } from 'vitest';
import { builtInWidgets } from '../../../../../widgets';
import { roomFor, viewProps } from '../../../../../widgets/kit/test-cases';
import { pagingOf } from '../../../../../widgets/table/layout';
import { categoryCount, fieldOf } from '../../../../contract/suggestions';
import { checkDashboard } from '../document';
import { designDashboard, titleOfFile } from './design';
import { isLopsided, pairOf } from './survey';

const registry = createRegistry(builtInWidgets);
const NO_SURVEY = { lopsided: [], pairs: [] };
const YEAR = ['2024-01-01', '2024-12-31'];

function fieldsOf(measures, labels = {}, { dateRange = YEAR, grain = 'month' } = {}) {
  const groupings = Object.entries(labels).map(([name, values]) => ({
    member: `esg.${name}`,
    title: name,
    values,
  }));
  const usual = { unit: 'kWh', aggregation: 'sum', code: null, group: 'Indicators', records: 9000 };
  const field = (given) => ({ ...usual, dateRange, grain, groupings, ...given });
  return {
    dateRange,
    groupings,
    measures: [
      ...measures.map((given, at) =>
        field({ measure: { member: 'esg.data', indicator: at + 1 }, ...given }),
      ),
      field({ title: 'Records', measure: 'esg.count', unit: null, group: 'Records' }),
    ],
  };
}

const design = (fields, survey = NO_SURVEY, widgets = registry) =>
  designDashboard(fields, survey, widgets);
const titlesOf = ({ viewCharts }) => viewCharts.map(({ title }) => title);
const energy = (title, code, unit = 'kWh') => ({ title, code, unit, group: 'Energy' });

test('one hourly meter gets its total, its latest periods and every level of detail', () => {
  expect(titlesOf(design(fieldsOf([{ title: 'Gas' }], {}, { grain: 'hour' })))).toEqual([
    'Gas',
    'Gas, Oct – Dec 2024',
    'Gas, Dec 2024',
    'Gas over time',
    'Gas by quarter',
    'Gas by day',
    'Gas by hour, 25–31 Dec 2024',
    'Gas in figures',
  ]);
});

test('one period gets no chart by date, and its long lists can be looked up', () => {
  const fields = fieldsOf([{ title: 'Gas' }], { location: 900, type: 18 }, { grain: 'year' });
  expect(design(fields).viewCharts.map(({ title, chartType }) => [title, chartType])).toEqual([
    ['Gas', 'number'],
    ['Records', 'number'],
    ['Gas by location, top 10', 'bar'],
    ['Gas by type', 'table'],
  ]);
});

test('an unfinished month is not the latest period', () => {
  const dates = { dateRange: ['2024-01-01', '2024-03-20'], grain: 'day' };
  expect(titlesOf(design(fieldsOf([{ title: 'Gas' }], {}, dates)))).toContain('Gas, Feb 2024');
});

test('labels that repeat another, or that hardly vary, get no chart and no filter', () => {
  const fields = fieldsOf([{ title: 'Gas' }], { site: 8, code: 7, country: 2, owner: 1 });
  const pairs = [{ members: ['esg.site', 'esg.code'], relation: 'alike' }];
  const dashboard = design(fields, { lopsided: ['esg.country'], pairs });
  expect(dashboard.filterBy).toEqual(['esg.site']);
  expect(JSON.stringify(dashboard)).not.toMatch(/esg\.(code|country|owner)/);
});

test('only indicators of one unit share a chart', () => {
  const { viewCharts } = design(
    fieldsOf([
      energy('Grid', 'energy.electricity'),
      energy('Diesel', 'energy.fuel', 'l'),
      energy('Steam', 'energy.heat'),
    ]),
  );
  const shared = viewCharts.find(({ title }) => title.startsWith('Energy in kWh over time'));
  expect(shared.query.measures[0].filters[0].values).toEqual(['Grid', 'Steam']);
});

test('one thing split over many columns is shown as its total', () => {
  const grades = ['A', 'B', 'C', 'D'].map((title) => ({
    title,
    code: 'people.headcount',
    aggregation: 'level',
  }));
  const [first] = design(fieldsOf(grades)).viewCharts;
  expect(first.query.measures).toEqual([
    { member: 'esg.data', indicator: 'people.headcount', title: 'Headcount' },
  ]);
});

const UTILITIES = [
  energy('Electricity', 'energy.electricity'),
  energy('Gas', 'energy.gas'),
  { title: 'Water', code: 'water.use', unit: 'm3', group: 'Water' },
  { title: 'Cost', code: 'spend', unit: 'GBP', group: 'Spend' },
];

test.each([1, 2, 5, 8])('a small file shows all of its %i further indicators', (count) => {
  const rate = (_, at) => ({ title: `Rate ${at}`, unit: '%', aggregation: 'mean' });
  const measures = [...UTILITIES, ...Array.from({ length: count }, rate)];
  for (const grain of ['month', 'year']) {
    const { viewCharts } = design(fieldsOf(measures, { site: 3 }, { grain }));
    const shown = viewCharts.flatMap(({ query }) => query.measures[0].indicator ?? []);
    expect(new Set(shown).size).toBe(measures.length);
  }
});

test('all charts share one palette, and two at most show shares', () => {
  const { viewCharts } = design(fieldsOf(UTILITIES.slice(1), { site: 3 }));
  const bySite = viewCharts.filter(({ query }) => query.dimensions.includes('esg.site'));
  expect(bySite.map((one) => [one.title, one.chartType, one.options.colorPalette])).toEqual([
    ['Gas over time by site', 'line', undefined],
    ['Gas by quarter and site', 'bar', undefined],
    ['Gas by site', 'donut', undefined],
    ['Water by site', 'donut', undefined],
    ['Cost by site', 'bar', undefined],
  ]);
});

test.each([
  [4, {}, { dateRange: ['2026-01-31', '2026-04-30'] }],
  [12, {}, {}],
  [21, { site: 20 }, { grain: 'year' }],
])('a table of %i rows needs no second page', (rows, labels, dates) => {
  const { viewCharts } = design(fieldsOf([{ title: 'Gas' }], labels, dates));
  const { w, h } = viewCharts.find(({ chartType }) => chartType === 'table').layouts.lg;
  const table = registry.get('table');
  expect(pagingOf(rows, roomFor(table, w, h).height, viewProps(table).options).paged).toBe(false);
});

test('the registry chooses the widgets', () => {
  const ribbon = { ...registry.get('line'), type: 'ribbon', suits: ({ time }) => (time ? 1 : 0) };
  const widgets = createRegistry([ribbon, ...builtInWidgets]);
  const { viewCharts } = design(fieldsOf([{ title: 'Gas' }]), NO_SURVEY, widgets);
  expect(viewCharts.find(({ title }) => title === 'Gas over time').chartType).toBe('ribbon');
});

test('no measures give no dashboard', () => {
  expect(design({ measures: [], groupings: [], dateRange: null })).toBeUndefined();
});

test('any fields give a valid dashboard of full rows, with no lone category and no chart twice', () => {
  const measure = fc.record({
    title: fc.string({ minLength: 1, maxLength: 200, size: 'max' }),
    unit: fc.constantFrom('kWh', 'l', null),
    aggregation: fc.constantFrom('sum', 'sum', 'level', 'mean'),
    code: fc.constantFrom('energy.gas', 'energy.heat', null),
    records: fc.integer({ min: 1, max: 10_000 }),
  });
  const anyFields = fc
    .tuple(
      fc.array(measure, { maxLength: 9 }),
      fc.dictionary(fc.constantFrom(...'abcde'), fc.constantFrom(1, 2, 5, 9, 18, 35, 900)),
      fc.record({
        grain: fc.constantFrom('hour', 'day', 'month', 'year'),
        dateRange: fc.constantFrom(YEAR, [YEAR[0], YEAR[0]], ['2015-03-09', '2024-07-20']),
      }),
    )
    .map((given) => fieldsOf(...given));
  const holds = (fields) => {
    const dashboard = design(fields);
    const { viewCharts, filterBy } = dashboard;
    checkDashboard(dashboard, registry);
    expect(viewCharts.length).toBeLessThanOrEqual(20);
    expect(viewCharts.filter(({ chartType }) => chartType === 'donut').length).toBeLessThan(3);
    for (const { title, query } of viewCharts.filter((one) => one.query.timeDimensions))
      expect(title).toContain(formatRange(query.timeDimensions[0].dateRange));
    expect(filterBy.length).toBeLessThanOrEqual(3);
    const boxes = viewCharts.map(({ layouts }) => layouts.lg);
    const area = boxes.reduce((all, { w, h }) => all + w * h, 0);
    expect(area).toBe(24 * Math.max(...boxes.map(({ y, h }) => y + h)));
    expect(boxes.some((a) => boxes.some((b) => a !== b && overlaps(a, b)))).toBe(false);
    const shown = viewCharts.map(({ chartType, query }) => JSON.stringify([chartType, query]));
    expect(new Set(shown).size).toBe(shown.length);
    for (const { query } of viewCharts) {
      const field = fieldOf(fields, query.measures[0]);
      if (!field) continue;
      expect(query.dimensions.filter((one) => categoryCount(field, one) < 2)).toEqual([]);
    }
  };
  fc.assert(fc.property(anyFields, holds), { seed: 7, numRuns: 150 });
});

/** Counts of records, written as `ax: 5` for five with the labels a and x. A dot is no label. */
function counts(cells) {
  const keys = Object.keys(cells);
  const sides = [...keys[0]].map((_, side) => [...new Set(keys.map((key) => key[side]))]);
  return {
    groupings: sides.map((values, side) => ({
      member: `esg.side${side}`,
      categories: values.map((value) => ({ value: value === '.' ? null : value })),
    })),
    rows: keys.map((key) => ({
      at: sides.map((values, side) => values.indexOf(key[side])),
      values: [cells[key]],
    })),
  };
}

test.each([
  ['alike', { ax: 50, by: 48, bx: 2 }],
  ['alike', { ax: 20, by: 20, '.x': 30, '.y': 30 }],
  ['crossed', { ax: 5, ay: 5, bx: 5, by: 5 }],
  ['other', { ax: 5, bx: 5, cy: 5, dy: 5 }],
])('two labels are %s in %o', (relation, cells) => {
  expect(pairOf(counts(cells)).relation).toBe(relation);
});

test('a label is lopsided from nine records in ten', () => {
  expect(isLopsided(counts({ a: 90, b: 10 }))).toBe(true);
  expect(isLopsided(counts({ a: 89, b: 11 }))).toBe(false);
});

test.each([
  ['gas_use-2024-03.csv', 'Gas use 2024-03'],
  ['nhs-spend.XLSX', 'NHS spend'],
  ['Meters v1.2', 'Meters v1.2'],
  ['.csv', '.csv'],
])('%s is titled %s', (fileName, title) => {
  expect(titleOfFile(fileName)).toBe(title);
});
