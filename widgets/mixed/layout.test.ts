import { expect, test } from 'vitest';
import { buildResult } from '../kit/build-result';
import { viewProps } from '../kit/test-cases';
import mixed from './definition';
import { layoutMixed } from './layout';
import { BelowZero, Typical } from './stories';
import { twinTicks } from './twin-ticks';

const layout = ({ data }, options = {}) => layoutMixed(viewProps(mixed, { data, options }));

test('two axes share round steps on both sides of zero', () => {
  expect(twinTicks([[-20, 60], [3000]], 4)).toEqual({ below: 1, above: 3, steps: [20, 1000] });
  expect(twinTicks([[-8], [-0.4]], 2)).toEqual({ below: 2, above: 0, steps: [4, 0.2] });
  expect(twinTicks([[0], []], 2).steps).toEqual([1, 1]);
});

test('the zeros are level, and a gap in a line is a gap', () => {
  const { plots, lines } = layout(BelowZero);
  expect(plots[0].position(0)).toBe(plots[1].position(0));
  const zero = plots[1].position(0);
  expect((zero - lines[0].points[6].y) / (zero - lines[0].points[0].y)).toBeCloseTo(4000 / 9100);
  expect(lines[0].points[4]).toBeNull();
});

test('the first unit stacks as bars, unless told how many are bars', () => {
  expect(
    layout(Typical)
      .bars.slice(0, 2)
      .map(({ span }) => span),
  ).toEqual([
    [0, 310],
    [310, 730],
  ]);
  const { lines, plots } = layout(Typical, { barCount: '1' });
  expect(lines.map(({ points }) => points[0].y)).toEqual([
    plots[0].position(420),
    plots[1].position(22),
  ]);
});

test('bars of two units stand side by side', () => {
  const [a, b, c] = layout(Typical, { barCount: '3' }).bars.filter(({ at }) => at === 0);
  expect([a, b, c].map(({ span }) => span[0])).toEqual([0, 0, 0]);
  expect(c.box.x).toBeGreaterThanOrEqual(b.box.x + b.box.width);
});

test('a third unit is named, and put on neither axis', () => {
  const measures = ['kWh', 'GBP', 'kg'].map((unit) => ({ title: `In ${unit}`, unit }));
  const main = buildResult({ groupings: [{ title: 'Site' }], measures, rows: [['A', 1, 2, 3]] });
  const { targets, labels } = layout({ data: { main } });
  expect(targets.map(({ mark }) => mark.measure)).toEqual([0, 1]);
  expect(labels.at(-1).text).toContain('not drawn: In kg (kg)');
});

test('it starts with two measures of different units', () => {
  const measures = [
    ['a', 'kWh'],
    ['b', 'kWh'],
    ['c', null],
    ['d', 'm3'],
  ].map(([measure, unit]) => ({ measure, unit }));
  expect(mixed.firstQuery({ measures }).measures).toEqual(['a', 'd']);
});
