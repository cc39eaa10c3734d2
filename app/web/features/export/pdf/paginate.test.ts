import fc from 'fast-check';
import { compact, sharesColumn } from 'tessera-esg/registry';
import { expect, test } from 'vitest';
import { paginate } from './paginate';
import { slices } from './slices';

const ROOM = { first: 780, others: 860 };
const block = (name, [x, y, w, h], more = {}) => ({
  name,
  box: { x, y, w, h },
  height: h * 32 - 16,
  heading: false,
  ...more,
});
const heading = (name, y) => block(name, [0, y, 24, 2], { heading: true });
const names = (blocks) =>
  paginate(blocks, ROOM).map(({ placed }) => placed.map(({ block }) => block.name).join(' '));

test('B5: a row that does not fit goes whole to the next page, and takes its heading', () => {
  const blocks = [
    block('a', [0, 0, 24, 20]),
    heading('H', 20),
    block('b', [0, 22, 12, 5]),
    block('c', [12, 22, 12, 13]),
  ];
  expect(names(blocks)).toEqual(['a', 'H b c']);
});

test('a page shrinks a little rather than stay half empty', () => {
  const [page, ...others] = paginate(
    [block('a', [0, 0, 24, 13]), block('b', [0, 13, 24, 13])],
    ROOM,
  );
  expect(others).toEqual([]);
  expect(page.scale).toBe(780 / 816);
});

test('a widget that grew stretches its neighbour and moves the next row down', () => {
  const blocks = [
    block('a', [0, 0, 12, 5], { height: 300 }),
    block('b', [12, 0, 12, 5]),
    block('c', [0, 5, 24, 5]),
  ];
  expect(paginate(blocks, ROOM)[0].placed.map(({ top, height }) => [top, height])).toEqual([
    [0, 300],
    [0, 300],
    [316, 144],
  ]);
});

test('a closing link does not get a page to itself', () => {
  expect(
    names([block('a', [0, 0, 24, 14]), block('b', [0, 14, 24, 14]), heading('link', 28)]),
  ).toEqual(['a', 'b link']);
});

test('B5: any layout has each widget once, whole, inside its page and clear of the others', () => {
  const sizes = fc.array(
    fc.record({
      x: fc.nat(18),
      w: fc.integer({ min: 3, max: 24 }),
      h: fc.integer({ min: 1, max: 25 }),
      heading: fc.boolean(),
    }),
    { maxLength: 40 },
  );
  const holds = (given) => {
    const boxes = compact(
      given.map(({ x, w, h }, at) => [`${at}`, { x, y: at, w: Math.min(w, 24 - x), h }]),
    );
    const blocks = given.map(({ heading }, at) =>
      block(at, [boxes[at].x, boxes[at].y, boxes[at].w, boxes[at].h], { heading }),
    );
    const pages = paginate(blocks, ROOM);
    expect(
      pages.flatMap(({ placed }) => placed.map(({ block }) => block.name)).sort((a, b) => a - b),
    ).toEqual([...given.keys()]);
    pages.forEach(({ placed, scale }, at) => {
      for (const one of placed) {
        expect(one.height).toBeGreaterThanOrEqual(one.block.height);
        expect((one.top + one.height) * scale).toBeLessThan((at ? ROOM.others : ROOM.first) + 0.01);
        const across = placed.filter(
          (other) => other !== one && sharesColumn(one.block.box, other.block.box),
        );
        expect(
          across.filter(({ top, height }) => top < one.top + one.height && one.top < top + height),
        ).toEqual([]);
      }
    });
  };
  fc.assert(fc.property(sizes, holds), { seed: 5 });
});

test('a long table is cut between its rows', () => {
  const rows = Array.from({ length: 10 }, (_, at) => [at * 30, at * 30 + 30]);
  expect(slices([0, 300], 130, rows)).toEqual([
    [0, 120],
    [120, 240],
    [240, 300],
  ]);
});

test('something with no break in it is still all shown', () => {
  expect(slices([0, 250], 100, [[0, 250]])).toEqual([
    [0, 100],
    [100, 200],
    [200, 250],
  ]);
});
