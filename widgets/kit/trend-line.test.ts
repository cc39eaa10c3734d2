import { expect, test } from 'vitest';
import { fitLine } from './trend-line';

test('fits by least squares', () => {
  // x 0..3, y 1 3 2 6: the means are 1.5 and 3, and the slope is 7 / 5.
  const [[x0, y0], [x1, y1]] = fitLine([1, 3, 2, 6]);
  expect([x0, x1]).toEqual([0, 3]);
  expect(y0).toBeCloseTo(0.9);
  expect(y1).toBeCloseTo(5.1);
});

test('steps over gaps, and needs three values', () => {
  expect(fitLine([null, 10, null, 30, 40, null]).flat().map(Math.round)).toEqual([1, 10, 4, 40]);
  expect(fitLine([1, null, 2])).toBeUndefined();
});
