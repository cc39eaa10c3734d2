import { join, joinBy, keyOf, PLACES, totalOf, type Cell, type Place } from './cells';

// Every choice here depends on counts of people alone. One that looked at answers would give them away.

const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);

/** How much a cell still says of where its people are. A department counts double. */
function worth({ asked, department, location }: Cell): number {
  return asked * (2 * Number(department !== null) + Number(location !== null));
}

const lossOf = (a: Cell, b: Cell): number => worth(a) + worth(b) - worth(join(a, b));

function cheapestPartner(cell: Cell, others: Cell[]): Cell | undefined {
  return others
    .map((other) => ({ other, loss: lossOf(cell, other) }))
    .sort((a, b) => a.loss - b.loss || a.other.answered - b.other.answered)[0]?.other;
}

/** Pools the small cells of each place. With `whole`, a pool that is still small stays in its place. */
function poolBy(cells: Cell[], place: Place, minimum: number, whole: boolean): Cell[] {
  const isPooled = (cell: Cell): boolean => cell.answered < minimum && cell[place] !== null;
  let done = cells.filter((cell) => !isPooled(cell));
  for (const [id, pool] of joinBy(cells.filter(isPooled), (cell) => cell[place])) {
    const hosts = whole && pool.answered < minimum ? done.filter((one) => one[place] === id) : [];
    const host = cheapestPartner(pool, hosts);
    done = [...done.filter((one) => one !== host), host ? join(host, pool) : pool];
  }
  return done;
}

/** Gives up the places of all the small cells, which may spare the large ones theirs. */
function poolRest(cells: Cell[], minimum: number): Cell[] {
  return [...joinBy(cells, (cell) => (cell.answered < minimum ? 'rest' : cell)).values()];
}

/** Merges whatever is still small, the smallest first, each where the least is lost. */
function finish(cells: Cell[], minimum: number): Cell[] {
  const silent: Cell[] = [];
  let left = cells.toSorted((a, b) => a.answered - b.answered);
  for (let [small] = left; small && small.answered < minimum; [small] = left) {
    const others = left.slice(1);
    const partner = cheapestPartner(small, others) ?? small;
    const merged = join(small, partner);
    // With no answers it has nothing to hide, so it need not cost another cell both of its places.
    const standsAside = small.answered === 0 && worth(merged) === 0;
    if (standsAside) silent.push(small);
    left = standsAside
      ? others
      : [...others.filter((one) => one !== partner), merged].sort(
          (a, b) => a.answered - b.answered,
        );
  }
  const all = silent.length > 0 ? [...left, totalOf(silent)] : left;
  return [...joinBy(all, keyOf).values()];
}

/**
 * Disjoint cells that hold everyone, each with at least `minimum` answers. One without places may
 * have none. With fewer than that in all, there are no cells.
 */
export function mergeCells(cells: Cell[], minimum: number): Cell[] {
  if (totalOf(cells).answered < minimum) return [];
  const ordered = cells.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
  const plans = [[...PLACES], PLACES.toReversed()].flatMap((places) => {
    const pooled = (whole: boolean): Cell[] =>
      places.reduce((left, place) => poolBy(left, place, minimum, whole), ordered);
    const [within, across] = [pooled(true), pooled(false)];
    return [within, across, poolRest(across, minimum)].map((left) => finish(left, minimum));
  });
  return plans.reduce((best, one) => (sum(one.map(worth)) > sum(best.map(worth)) ? one : best));
}
