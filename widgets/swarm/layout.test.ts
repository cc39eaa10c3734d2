import { expect, test } from 'vitest';
import { buildResult } from '../kit/build-result';
import { viewProps } from '../kit/test-cases';
import swarm from './definition';
import { depthOf, dodge } from './dodge';
import { lanesOf } from './lanes';
import { layoutSwarm } from './layout';
import { Typical } from './stories';

const of = (values, rest = {}) =>
  buildResult({
    groupings: [{ title: 'Site' }],
    rows: values.map((value, at) => [`Site ${at}`, value]),
    ...rest,
  });
function layout(main) {
  const { lanes, notes } = lanesOf(main, true);
  return layoutSwarm(viewProps(swarm, { data: { main } }), lanes, notes);
}

test('a dot takes the free row nearest the middle', () => {
  expect(dodge([0, 0, 4, 9, 10, 14], 10)).toEqual([0, -1, 1, -2, 0, -1]);
  expect(depthOf([0, 0, 4, 9, 10, 14], 10)).toBe(4);
});

test.each([
  ['three lanes', Typical.data.main],
  ['10,000 values', of(Array.from({ length: 10_000 }, (_, at) => (at * 7919) % 9000))],
  ['500 equal values', of(Array(500).fill(3))],
])('%s: every dot is drawn, inside the chart, and none overlaps', (_, main) => {
  const { dots, radius, size } = layout(main);
  expect(dots).toHaveLength(main.rows.length);
  expect(
    dots.filter(
      ({ x, y }) => x < radius || y < radius || x > size.width - radius || y > size.height - radius,
    ),
  ).toEqual([]);
  const sorted = dots.toSorted((a, b) => a.x - b.x);
  let nearest = Infinity;
  sorted.forEach((dot, at) => {
    for (let next = at + 1; sorted[next]?.x - dot.x < radius * 3; next++) {
      nearest = Math.min(nearest, Math.hypot(sorted[next].x - dot.x, sorted[next].y - dot.y));
    }
  });
  expect(nearest).toBeGreaterThanOrEqual(radius * 2);
});

test('the median of 1, 2, 10 and 50 is 6, and a blank is counted but is no zero', () => {
  const { dots, medians, labels } = layout(of([50, 1, null, 10, 2]));
  expect(medians[0].x).toBeCloseTo((dots[1].x + dots[2].x) / 2);
  expect(labels.map(({ text }) => text)).toEqual(
    expect.arrayContaining(['Median 6', '1 with no value.']),
  );
});

test('rows cut by a limit have no median, and Other has no dot', () => {
  expect(layout(of([1, 2], { truncated: true })).medians).toEqual([]);
  const { lanes, notes } = lanesOf(
    of([], {
      rows: [
        ['A', 1],
        ['Other', 99],
      ],
    }),
    true,
  );
  expect([lanes[0].median, notes.length]).toEqual([1, 1]);
});
