import { expect, test } from 'vitest';
import { buildResult } from '../kit/build-result';
import { viewProps } from '../kit/test-cases';
import radar from './definition';
import { figureOf } from './figure';
import { layoutRadar } from './layout';
import { pointOn, spread } from './web';

function draw(measures, rows, options = {}) {
  const main = buildResult({ groupings: [{ title: 'Site' }], measures, rows });
  const view = viewProps(radar, { data: { main }, size: { width: 700, height: 300 }, options });
  const layout = layoutRadar(main, view);
  return { ...layout, traces: figureOf(layout, view.options, view.theme).data };
}

test('axes run clockwise from the top', () => {
  const web = { centre: { x: 100, y: 100 }, radius: 80, axes: 4 };
  expect(pointOn(web, 0, 1)).toEqual({ x: 100, y: 20 });
  expect(pointOn(web, 1, 0.5)).toEqual({ x: 140, y: 100 });
});

test('crowded names move apart within their limits', () => {
  expect(spread([0, 2, 50, 99, 100], 10, 5, 100)).toEqual([5, 15, 50, 90, 100]);
});

test('a gap breaks the outline and has no mark, while a zero is at the centre', () => {
  const rows = [
    ['A', 40],
    ['B', null],
    ['C', 0],
    ['D', null],
  ];
  const { traces, targets, dials } = draw([{}], rows, { markerSize: 0 });
  expect(traces[0]).toMatchObject({ connectgaps: false, fill: 'none' });
  expect(traces[0].r.map((reach) => reach && Math.round(reach * 40))).toEqual([
    40,
    null,
    0,
    null,
    40,
  ]);
  expect(traces[0].marker.size).toEqual([6, 0, 6, 0, 6]);
  expect(targets.map(({ mark }) => mark.categories[0].label)).toEqual(['A', 'C']);
  expect(targets[1].point).toEqual(dials[0].web.centre);
});

test('unlike units get a web each, with its own scale and caption', () => {
  const measures = [
    { title: 'Gas', unit: 'kWh' },
    { title: 'Water', unit: 'l' },
  ];
  const rows = [
    ['A', 780, 3],
    ['B', 200, -1],
    ['C', 500, 2],
  ];
  const { dials, labels, traces } = draw(measures, rows);
  expect(dials.map(({ range }) => range)).toEqual([
    [0, 800],
    [-1, 3],
  ]);
  expect(traces.map(({ subplot }) => subplot)).toEqual(['polar', 'polar2']);
  expect(labels.map(({ text }) => text)).toEqual(
    expect.arrayContaining(['Gas (kWh)', 'Water (l)']),
  );
});
