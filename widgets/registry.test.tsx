import { renderToStaticMarkup } from 'react-dom/server';
import { createRegistry } from 'tessera-esg/registry';
import { expect, test } from 'vitest';
import { builtInWidgets } from '.';
import { buildResult, months } from './kit/build-result';
import { dataCases, viewProps } from './kit/test-cases';

const SHAPE = { measures: 1, groupings: 1, time: false, categories: 4, series: 0, additive: true };
const stories = import.meta.glob('./*/stories.ts', { eager: true });

test.each(builtInWidgets)('$type renders with no browser, at exactly its size', async (widget) => {
  const { default: View } = await widget.view();
  const [[, typical]] = dataCases(widget, stories[`./${widget.type}/stories.ts`]);
  for (const data of [typical, { main: buildResult({ measures: [], rows: [] }) }]) {
    const props = viewProps(widget, { data });
    const html = renderToStaticMarkup(<View {...props} />);
    const { width, height } = props.size;
    expect(html).toMatch(new RegExp(`^<[^>]*width:${width}px;height:${height}px`));
    expect(html).not.toMatch(/NaN|undefined|Infinity/);
  }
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
