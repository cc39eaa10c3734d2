import { expect, test } from 'vitest';
import { buildResult } from '../build-result';
import { distanceToRibbon, placeFlows } from './geometry';
import { flowsOf, graphOf } from './flows';

const flows = (rows, measure = {}, showZeros = true) =>
  flowsOf(
    buildResult({ groupings: [{ title: 'From' }, { title: 'To' }], measures: [measure], rows }),
    showZeros,
  );
const totals = ({ columns }) =>
  columns.map((column) => column.map(({ category, value }) => `${category.label} ${value}`));
const lanes = (pitch) => [0, 110].map((x) => ({ x, pitch }));
const CIRCLE = [
  ['A', 'B', 50],
  ['B', 'A', 30],
  ['A', 'A', 20],
];

test('Q8: the same name on two sides is two nodes', () => {
  const graph = graphOf(flows(CIRCLE), 0);
  expect(totals(graph)).toEqual([
    ['A 70', 'B 30'],
    ['B 50', 'A 50'],
  ]);
  expect(graph.links.map(({ from, to }) => [from.stage, to.stage])).toEqual(Array(3).fill([0, 1]));
});

test('nodes and ribbons share one scale', () => {
  // 205 px less one gap of 5 leaves 2 px for each of the 100.
  const { nodes, ribbons } = placeFlows(graphOf(flows(CIRCLE), 0), lanes(16), 0, 205);
  expect(nodes.map(({ box }) => [box.y, box.height])).toEqual([
    [0, 140],
    [145, 60],
    [0, 100],
    [105, 100],
  ]);
  expect(ribbons.map(({ start, end, width }) => [start.y, end.y, width])).toEqual([
    [50, 50, 100],
    [120, 125, 40],
    [175, 175, 60],
  ]);
});

test('a sliver keeps its true height, and room for its label', () => {
  const rows = [
    ['A', 'X', 100],
    ['B', 'X', 1],
  ];
  const { nodes } = placeFlows(graphOf(flows(rows), 0), lanes(20), 0, 125);
  expect(nodes[1].box).toMatchObject({ y: 114.5, height: 1 });
});

test('the distance to a ribbon follows its curve', () => {
  const ribbon = { start: { x: 0, y: 0 }, end: { x: 64, y: 64 }, width: 4 };
  // A quarter of the way along the curve is (19, 10).
  expect(distanceToRibbon(ribbon, { x: 19, y: 17 })).toBeCloseTo(5);
  expect(distanceToRibbon(ribbon, { x: 32, y: 33 })).toBe(0);
  expect(distanceToRibbon(ribbon, { x: 65, y: 64 })).toBe(Infinity);
});

test.each([
  ['negative', [['A', 'X', -1]], {}],
  ['negative', [['A', 'X', 5]], { total: 3 }],
  ['notParts', [['A', 'X', 5]], { additive: false }],
  ['zero', [['A', 'X', 0]], {}],
  ['empty', [['A', 'X', null]], {}],
])('no flows are drawn where the problem is %s', (problem, rows, measure) => {
  expect(flows(rows, measure)).toBe(problem);
});

test('a gap is no node, a zero is one on request, and what a limit cut is counted', () => {
  const rows = [
    ['A', 'X', 5],
    ['B', 'X', 0],
    ['C', 'X', null],
  ];
  expect(totals(graphOf(flows(rows), 0))[0]).toEqual(['A 5', 'B 0']);
  expect(totals(graphOf(flows(rows, {}, false), 0))[0]).toEqual(['A 5']);
  expect(flows(rows, { total: 8 }).leftOut).toBe(3);
});
