import { expect, test } from 'vitest';
import { cropBetween, withMargin } from './crop';
import { typedDate } from './review';

test.each([
  ['3 April 2024', '2024-04-03'],
  ['31/3/24', '2024-03-31'],
  ['3/31/2024', '2024-03-31'],
  ['3/4/2024', '3/4/2024'],
  ['31 Feb 2024', '31 Feb 2024'],
])('a date typed as %s is %s', (typed, kept) => expect(typedDate(typed)).toBe(kept));

test('a drag in any direction, even off the page, leaves something to read', () => {
  const crop = cropBetween([0.9, 1.2], [0.2, 0.5]);
  expect(crop).toEqual({ left: 0.2, top: 0.5, right: 0.1, bottom: 0 });
  expect(withMargin(crop, 'bottom', 0.8).bottom).toBe(0.45);
});
