import { freeze } from 'immer';
import { renderToStaticMarkup } from 'react-dom/server';
import {
  COLUMNS,
  createRegistry,
  currentOptions,
  dimensionSlots,
  frame,
  measureSlot,
  optionFields,
  THEMES,
} from 'tessera-esg/registry';
import { describe, expect, test } from 'vitest';
import { builtInWidgets } from '.';
import { buildResult, months } from './kit/build-result';
import { sampleData } from './kit/sample-data';
import { dataCases, roomFor, viewProps } from './kit/test-cases';

const SHAPE = { measures: 1, groupings: 1, time: false, categories: 4, series: 0, additive: true };
const TINY = [
  [0, 0],
  [0, 300],
  [500, 0],
  [12, 12],
  [45, 200],
  [90, 40],
];

describe.each(builtInWidgets)('$type', async (widget) => {
  const { default: View } = await widget.view();
  const draw = (props) =>
    renderToStaticMarkup(<View {...freeze(viewProps(widget, props), true)} />);
  const cases = dataCases(widget);

  test('describes itself and has a size that fits the grid', () => {
    expect(widget.title).toMatch(/^\p{Lu}/u);
    expect(widget.description).toMatch(/^.{10,60}$/);
    const { w, h, minW, minH } = widget.size;
    expect([minW >= 1, minW <= w, w <= COLUMNS.lg, minH >= 1, minH <= h]).not.toContain(false);
  });

  test('has one measure slot at most, and its optional slots last', () => {
    const slots = Object.values(widget.slots);
    expect(slots.filter(({ role }) => role === 'measure').length).toBeLessThanOrEqual(1);
    expect(new Set(slots.map(({ label }) => label)).size).toBe(slots.length);
    const optional = dimensionSlots(widget.slots).map((slot) => slot.optional);
    expect(optional).toEqual(optional.toSorted());
  });

  test('rates any data from 0 to 1', () => {
    for (const time of [true, false]) {
      for (const categories of [0, 1, 5, 30, 5000]) {
        const rating = widget.suits({ ...SHAPE, time, categories, series: categories });
        expect(rating).toBeGreaterThanOrEqual(0);
        expect(rating).toBeLessThanOrEqual(1);
      }
    }
  });

  test('labels every option and gives it a valid default', () => {
    const fields = optionFields(widget);
    const defaults = currentOptions(widget, { version: widget.version, options: {} });
    expect(fields.map(({ name }) => name).sort()).toEqual(Object.keys(defaults).sort());
    for (const { name, label, control, min, max, when } of fields) {
      expect(label, name).toMatch(/^\p{Lu}/u);
      if (control === 'slider') expect(min, name).toBeLessThan(max);
      expect(Object.keys(defaults)).toEqual(expect.arrayContaining(Object.keys(when ?? {})));
    }
    if (!widget.frameless)
      expect(Object.keys(defaults)).toEqual(expect.arrayContaining(Object.keys(frame)));
  });

  test('has the same sample data every time', () => {
    expect(sampleData(widget)).toEqual(sampleData(widget));
    expect(sampleData(widget).main.rows.length > 0).toBe(Boolean(measureSlot(widget.slots)));
  });

  const smallest = roomFor(widget, widget.size.minW, widget.size.minH);
  const bare = ['no columns', { main: buildResult({ measures: [], rows: [] }) }];
  test.each([...cases, bare])('draws frozen data on the server: %s', (_, data) => {
    for (const setting of [{}, { size: smallest, theme: THEMES.dark, direction: 'rtl' }]) {
      const html = draw({ data, ...setting });
      const { width, height } = viewProps(widget, setting).size;
      expect(html).toMatch(new RegExp(`^<[^>]*width:${width}px;height:${height}px`));
      expect(html).not.toMatch(/NaN|undefined|Infinity|\[object|(width|height)="-|<b>x/);
    }
  });

  test.each(cases)('has no negative size in a tiny tile: %s', (name, data) => {
    const sizes =
      name.startsWith('many') && !process.env.TESSERA_FULL_TESTS ? TINY.slice(0, 1) : TINY;
    for (const [width, height] of sizes) {
      const html = draw({ data, size: { width, height } });
      const wrong = html.match(/NaN|Infinity|[ ;"](width|height|r|rx|font-size)(="|:)-[\d.]+/g);
      expect(wrong, `${width}×${height}`).toBeNull();
    }
  });

  test('takes its colours from the theme', () => {
    const html = draw({ theme: THEMES.dark });
    expect(html).toContain(THEMES.dark.text);
    expect(html).not.toContain(THEMES.light.mutedText);
    expect(html).not.toContain(THEMES.light.gridLine);
  });

  test.runIf(dimensionSlots(widget.slots).length > 0)(
    'Q16: shows markup in a label as text',
    () => {
      const [, data] = cases.find(([name]) => name.startsWith('markup'))!;
      expect(draw({ data })).toContain('&lt;b&gt;x&lt;/b&gt;');
    },
  );

  test.runIf(measureSlot(widget.slots))('shows its unit', () => {
    expect(draw({}).replace(/<[^>]*>/g, ' ')).toContain('kgCO2e');
  });
});

test('a sparkline is filled only where it stands on zero', async () => {
  const widget = createRegistry(builtInWidgets).get('number');
  const { default: View } = await widget.view();
  function draw(additive) {
    const measures = [{ title: 'Gas', unit: 'kWh', additive }];
    const grouping = months('2024-01-01', 3);
    const rows = grouping.categories.map(({ label }, at) => [label, [100, 100, 50][at]]);
    const data = {
      main: buildResult({ measures, rows: [[250]] }),
      trend: buildResult({ groupings: [grouping], measures, rows }),
    };
    const html = renderToStaticMarkup(<View {...viewProps(widget, { data })} />);
    const fall = Number(/cy="([\d.]+)"/.exec(html)[1]) / Number(/height="([\d.]+)"/.exec(html)[1]);
    return { filled: html.includes('fill-opacity'), fall: Math.round(fall * 2) / 2 };
  }
  expect(draw(true)).toEqual({ filled: true, fall: 0.5 });
  expect(draw(false)).toEqual({ filled: false, fall: 1 });
});

test.each([
  ['no grouping', { groupings: 0, categories: 0 }, 'number'],
  ['two years of months', { time: true, categories: 24 }, 'line'],
  ['three years', { time: true, categories: 3 }, 'bar'],
  ['five parts of a whole', { categories: 5 }, 'donut'],
  ['five averages', { categories: 5, additive: false }, 'bar'],
  ['six categories', { categories: 6 }, 'bar'],
  ['30 categories', { categories: 30 }, 'bar'],
  ['31 categories', { categories: 31 }, 'table'],
  ['ten by three', { groupings: 2, categories: 10, series: 3 }, 'bar'],
  ['ten by eight', { groupings: 2, categories: 10, series: 8 }, 'heatmap'],
  ['three groupings', { groupings: 3, series: 4 }, 'table'],
])('the best widget for %s', (_, shape, type) => {
  expect(createRegistry(builtInWidgets).suggest({ ...SHAPE, ...shape })[0].type).toBe(type);
});
