import { expect, test } from 'vitest';
import { DROPPING, roomAtPointer } from './grid';

const rows = ['a', 'b', 'c'].map((i, at) => ({ i, x: 0, y: at * 10, w: 24, h: 10 }));

test.each([
  [2, [6, 16, 26, 0]],
  [14, [0, 16, 26, 10]],
  [18, [0, 10, 26, 20]],
  [50, [0, 10, 20, 30]],
])('B6: six rows dropped at row %i leave the tiles at %j', (row, tops) => {
  const layout = roomAtPointer([...rows, { i: DROPPING, x: 4, y: 99, w: 6, h: 6 }], 24, row);
  expect(layout.map(({ y }) => y)).toEqual(tops);
});
