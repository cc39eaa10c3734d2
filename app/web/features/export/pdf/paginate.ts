import { bottomOf, GRID_GAP, ROW_HEIGHT, sharesColumn, type Box } from 'tessera-esg/registry';

export interface Block {
  /** Its place on the dashboard's grid. */
  box: Box;
  /** In pixels, which may be more than its rows give it. */
  height: number;
  /** It belongs with what is under it. */
  heading: boolean;
}

export interface GridPage<B> {
  /** In pixels before scaling. A block stretches to end level with its neighbours. */
  placed: { block: B; top: number; height: number }[];
  scale: number;
}

/** A page shrinks this far to take another row, rather than leave that room empty. */
const LEAST_SCALE = 0.86;
/** More than this in a row are a page of their own, such as a list of links. */
const MOST_HEADINGS = 4;

/** Lays blocks out on grid lines that move down as far as their content needs. */
function arranged<B extends Block>(blocks: B[]): { placed: GridPage<B>['placed']; height: number } {
  const lines = [...new Set(blocks.flatMap(({ box }) => [box.y, box.y + box.h]))].sort(
    (a, b) => a - b,
  );
  const tops = new Map<number, number>();
  const at = (line: number): number => tops.get(line) ?? 0;
  let reached = 0;
  for (const line of lines) {
    const ending = blocks.filter(({ box }) => box.y + box.h === line);
    reached = Math.max(reached, ...ending.map(({ box, height }) => at(box.y) + height + GRID_GAP));
    tops.set(line, reached);
  }
  const placed = blocks.map((block) => {
    const { y, h } = block.box;
    return { block, top: at(y), height: at(y + h) - at(y) - GRID_GAP };
  });
  return { placed, height: Math.max(reached - GRID_GAP, ROW_HEIGHT) };
}

function strandsHeading(taken: Block[], rest: Block[]): boolean {
  // A closing link or rule is not worth a page.
  if (rest.length > 0 && rest.length <= MOST_HEADINGS && rest.every(({ heading }) => heading))
    return true;
  return taken.some(({ box, heading }) => {
    const isUnder = (other: Block): boolean =>
      !other.heading && other.box.y > box.y && sharesColumn(box, other.box);
    return heading && !taken.some(isUnder) && rest.some(isUnder);
  });
}

/** How many blocks the next page takes: whole rows where it can, and never a heading alone. */
function countFor(blocks: Block[], room: number): number {
  const fitting: { count: number; level: boolean; stranded: boolean }[] = [];
  for (let count = 1; count <= blocks.length; count++) {
    const [taken, rest] = [blocks.slice(0, count), blocks.slice(count)];
    const stranded = strandsHeading(taken, rest);
    if (arranged(taken).height * LEAST_SCALE > room) {
      if (fitting.some((each) => !each.stranded) || fitting.length > 2 * MOST_HEADINGS) break;
      if (!stranded) return count;
    }
    const level = (rest[0]?.box.y ?? Infinity) >= bottomOf(taken.map(({ box }) => box));
    fitting.push({ count, level, stranded });
  }
  const allowed = fitting.filter(({ stranded }) => !stranded);
  return (allowed.findLast(({ level }) => level) ?? allowed.at(-1) ?? fitting.at(-1))?.count ?? 1;
}

/** Shares a dashboard's blocks out over pages, in reading order. No block is ever cut. */
export function paginate<B extends Block>(
  blocks: B[],
  room: { first: number; others: number },
): GridPage<B>[] {
  const rest = blocks.toSorted((a, b) => a.box.y - b.box.y || a.box.x - b.box.x);
  const pages: GridPage<B>[] = [];
  while (rest.length > 0) {
    const own = pages.length === 0 ? room.first : room.others;
    const { placed, height } = arranged(rest.splice(0, countFor(rest, own)));
    pages.push({ placed, scale: Math.min(1, own / height) });
  }
  return pages;
}
