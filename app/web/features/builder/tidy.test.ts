import fc from 'fast-check';
import { compact } from 'tessera-esg/registry';
import { expect, test } from 'vitest';
import { tidied } from './tidy';

const boxes = (given) =>
  Object.fromEntries(Object.entries(given).map(([key, [x, y, w, h]]) => [key, { x, y, w, h }]));

test('ragged widgets line up in full rows, with figures beside figures', () => {
  const ragged = { n1: [1, 0, 6, 6], bar: [9, 0, 10, 13], n2: [0, 6, 6, 5], pie: [3, 13, 10, 12] };
  expect(tidied(boxes(ragged), 24)).toEqual(
    boxes({ n1: [0, 0, 12, 6], n2: [12, 0, 12, 6], bar: [0, 6, 12, 13], pie: [12, 6, 12, 13] }),
  );
});

test('a block with no gaps is kept, and nothing crosses a heading', () => {
  const block = { tall: [0, 0, 12, 12], top: [12, 0, 12, 6], foot: [12, 6, 12, 6] };
  const rest = { a: [0, 12, 6, 6], heading: [0, 18, 24, 2], b: [4, 20, 6, 6] };
  expect(tidied(boxes({ ...block, ...rest }), 24)).toEqual(
    boxes({ ...block, ...rest, a: [0, 12, 24, 6], b: [0, 20, 24, 6] }),
  );
});

test('tidying leaves no gap, makes nothing smaller, and has nothing to do a second time', () => {
  const size = fc.integer({ min: 1, max: 12 });
  const box = fc.record({ x: fc.nat(12), y: fc.nat(60), w: size, h: size });
  const property = fc.property(fc.array(box, { minLength: 1, maxLength: 15 }), (given) => {
    const before = compact(given.map((each, at) => [`c${at}`, each]));
    const after = tidied(before, 24);
    const all = Object.values(after);
    const height = Math.max(...all.map(({ y, h }) => y + h));
    expect(all.reduce((area, { w, h }) => area + w * h, 0)).toBe(24 * height);
    const shrunk = (key) => after[key].w < before[key].w || after[key].h < before[key].h;
    expect(Object.keys(before).filter(shrunk)).toEqual([]);
    expect(tidied(after, 24)).toEqual(after);
  });
  fc.assert(property, { seed: 3, numRuns: 200 });
});
