import { expect, test } from 'vitest';
import { seeded } from '../../../../fixtures/sample/month';
import { PLACES, type Cell } from './cells';
import { mergeCells } from './merge';

type Counts = [department: number | null, location: number | null, answered: number];

const cellOf = ([department, location, answered]: Counts): Cell => ({
  ...{ department, location, answered },
  ...{ asked: answered || 1, points: [], choices: [] },
});
const merged = (...cells: Counts[]): Counts[] =>
  mergeCells(cells.map(cellOf), 10)
    .map(({ department, location, answered }): Counts => [department, location, answered])
    .sort((a, b) => b[2] - a[2]);

test('small cells of a department pool, and large ones keep both places', () => {
  expect(merged([1, 7, 30], [1, 8, 6], [1, 9, 5])).toEqual([
    [1, 7, 30],
    [1, null, 11],
  ]);
});

test('small departments of one location keep the location', () => {
  expect(merged([1, 7, 30], [2, 8, 6], [3, 8, 5])).toEqual([
    [1, 7, 30],
    [null, 8, 11],
  ]);
});

test('a lone small cell joins the smallest cell that shares its department', () => {
  expect(merged([1, 7, 30], [1, 8, 12], [1, 9, 4], [2, 7, 10])).toEqual([
    [1, 7, 30],
    [1, null, 16],
    [2, 7, 10],
  ]);
});

test('small cells give up both places where that spares two large ones their location', () => {
  expect(merged([1, 7, 20], [1, 8, 5], [2, 7, 20], [2, 9, 6])).toEqual([
    [1, 7, 20],
    [2, 7, 20],
    [null, null, 11],
  ]);
});

test('someone without places who did not answer costs no cell its places', () => {
  expect(merged([1, 7, 12], [null, null, 0])).toEqual([
    [1, 7, 12],
    [null, null, 0],
  ]);
});

test('in 2,000 seeded organisations, cells are disjoint, large enough and truly labelled', () => {
  for (let seed = 1; seed <= 2000; seed++) {
    const random = seeded(seed);
    const below = (limit: number): number => Math.floor(random() * limit);
    const [minimum, largest] = [5 + below(12), 2 + below(30)];
    const places = [null, 1, 2, 3, 4]
      .flatMap((department) => [null, 11, 12, 13].map((location) => ({ department, location })))
      .filter(() => random() < 0.45);
    // `choices` marks each cell, so that a published one shows which it was made of.
    const cells = places.map((place, at): Cell => {
      const answered = below(largest);
      const choices = places.map((_, other) => Number(other === at));
      return { ...place, answered, asked: answered + 1 + below(4), points: [below(99)], choices };
    });
    const sum = (some: Cell[], of: (cell: Cell) => number | undefined): number =>
      some.reduce((all, cell) => all + (of(cell) ?? 0), 0);

    const published = mergeCells(cells, minimum);
    const times = Number(sum(cells, ({ answered }) => answered) >= minimum);
    expect(
      cells.map((_, at) => sum(published, ({ choices }) => choices[at])),
      `seed ${seed}`,
    ).toEqual(cells.map(() => times));

    const faults = published.filter((cell) => {
      const members = cells.filter((_, at) => cell.choices[at]);
      const isSilent = cell.answered === 0 && PLACES.every((place) => cell[place] === null);
      return (
        (cell.answered < minimum && !isSilent) ||
        cell.answered !== sum(members, ({ answered }) => answered) ||
        cell.asked !== sum(members, ({ asked }) => asked) ||
        cell.points[0] !== sum(members, ({ points }) => points[0]) ||
        PLACES.some((place) => cell[place] && members.some((one) => one[place] !== cell[place]))
      );
    });
    expect(faults, `seed ${seed}`).toEqual([]);

    // Neither the answers nor the order of the rows has any say.
    const blank = (some: Cell[]): Cell[] => some.map((cell) => ({ ...cell, points: [] }));
    expect(mergeCells(blank(cells).reverse(), minimum), `seed ${seed}`).toEqual(blank(published));
  }
});
