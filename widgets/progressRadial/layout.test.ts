import { expect, test } from 'vitest';
import { goalsOf } from '../kit/goals/goals';
import { viewProps } from '../kit/test-cases';
import widget from './definition';
import { layoutRings } from './layout';
import { Typical } from './stories';

const view = viewProps(widget, { data: Typical.data });
const { rings, labels } = layoutRings(view, goalsOf(view.data.main, view.options));

test('a ring sweeps its share of 270 degrees, and stops there', () => {
  const degrees = rings.map(({ filled }) => Math.round((filled.to * 1800) / Math.PI) / 10);
  expect(degrees).toEqual([202.5, 270, 135, 234, 0]);
  expect(labels.map(({ text }) => text)).toContain('540 of 500 MWh · Over limit');
});

test('rings lie one inside the other, and the pointer finds the one under it', () => {
  rings
    .slice(1)
    .forEach(({ track }, at) => expect(track.outer).toBeLessThan(rings[at].track.inner));
  const { centre, inner, outer } = rings[2].track;
  const pointer = { x: centre.x, y: centre.y + (inner + outer) / 2 };
  expect(rings.filter((ring) => ring.distance(pointer) < Infinity)).toEqual([rings[2]]);
});
