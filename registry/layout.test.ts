import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arrangementAt, breakpointAt, BREAKPOINTS, COLUMNS, freeBox } from './layout';

const box = (x, y, w, h) => ({ x, y, w, h });

test('B2: a widget added at lg appears at sm at a usable size, under what was arranged', () => {
  const charts = {
    a: { layouts: { lg: box(0, 0, 12, 6), sm: box(6, 0, 6, 9) } },
    b: { layouts: { lg: box(12, 0, 12, 6), sm: box(0, 0, 6, 4) } },
    added: { layouts: { lg: box(0, 6, 8, 13) } },
  };
  expect(arrangementAt(charts, 'sm', COLUMNS)).toEqual({
    a: box(6, 0, 6, 9),
    b: box(0, 0, 6, 4),
    added: box(0, 9, 12, 13),
  });
});

test('four figures in a row become two rows, and then one column', () => {
  const charts = Object.fromEntries(
    [0, 1, 2, 3].map((at) => [`n${at}`, { layouts: { lg: box(at * 6, 0, 6, 6) } }]),
  );
  const corners = (breakpoint) =>
    Object.values(arrangementAt(charts, breakpoint, COLUMNS)).map(({ x, y }) => [x, y]);
  expect(corners('sm')).toEqual([
    [0, 0],
    [6, 0],
    [0, 6],
    [6, 6],
  ]);
  expect(corners('xxs')).toEqual([
    [0, 0],
    [0, 6],
    [0, 12],
    [0, 18],
  ]);
});

test('no stored layout leads to an overlap, a lost chart or a box out of bounds', () => {
  const whole = (min, max) => fc.integer({ min, max });
  const anyBox = fc.record({ x: whole(0, 23), y: whole(0, 30), w: whole(1, 24), h: whole(1, 15) });
  const layouts = fc.dictionary(fc.constantFrom(...BREAKPOINTS), anyBox);
  const property = fc.property(fc.array(layouts, { maxLength: 12 }), (stored) => {
    const charts = Object.fromEntries(stored.map((layouts, at) => [`c${at}`, { layouts }]));
    for (const breakpoint of BREAKPOINTS) {
      const boxes = Object.values(arrangementAt(charts, breakpoint, COLUMNS));
      expect(boxes).toHaveLength(stored.length);
      expect(
        boxes.filter(({ x, y, w }) => x < 0 || y < 0 || w < 1 || x + w > COLUMNS[breakpoint]),
      ).toEqual([]);
      const cells = boxes.flatMap(({ x, y, w, h }) =>
        Array.from({ length: w * h }, (_, at) => `${x + (at % w)},${y + Math.floor(at / w)}`),
      );
      expect(new Set(cells).size).toBe(cells.length);
    }
  });
  fc.assert(property, { seed: 2, numRuns: 200 });
});

test('a new box takes the first gap that holds it', () => {
  const taken = [box(0, 0, 16, 6)];
  expect(freeBox(taken, { w: 8, h: 4 }, 24)).toEqual(box(16, 0, 8, 4));
  expect(freeBox(taken, { w: 9, h: 4 }, 24)).toEqual(box(0, 6, 9, 4));
});

test('a breakpoint starts at its own width', () => {
  expect([1280, 1279, 600, 599, 320].map(breakpointAt)).toEqual(['lg', 'md', 'sm', 'xs', 'xxs']);
});
