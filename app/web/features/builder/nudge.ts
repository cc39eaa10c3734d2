import {
  bottomOf,
  compact,
  type Arrangement,
  type Box,
  type WidgetSize,
} from 'tessera-esg/registry';
import { sameValue } from '../../../contract/suggestions';

export interface Nudge {
  /** Along the line of text, and down. */
  dx: number;
  dy: number;
  resize: boolean;
}

export type SmallestSize = (key: string) => Pick<WidgetSize, 'minW' | 'minH'>;

/** The most rows that the server stores for a widget. */
export const TALLEST = 200;
/** Compacting goes by reading order, so a fraction of a row is enough to get ahead of a neighbour. */
const AHEAD = 0.25;

/** Along its own row a widget changes places with those that it passes, and pushes none down. */
function alongRow(
  arrangement: Arrangement,
  key: string,
  box: Box,
  dx: number,
): Arrangement | undefined {
  const level = Object.entries(arrangement).filter(
    ([other, { y }]) => other !== key && y === box.y,
  );
  const ahead = level
    .filter(([, { x }]) => (x - box.x) * dx > 0)
    .sort(([, a], [, b]) => (a.x - b.x) * dx);
  const next = { ...arrangement };
  let x = box.x + dx;
  let met = false;
  for (const [other, each] of ahead) {
    const overlap = dx > 0 ? box.x + dx + box.w - each.x : each.x + each.w - box.x - dx;
    if (overlap <= 0) break;
    met = true;
    const passed = overlap > each.w / 2;
    if (passed) next[other] = { ...each, x: each.x - Math.sign(dx) * box.w };
    const far = passed ? each.w : 0;
    const edge = dx > 0 ? each.x + far - box.w : each.x + each.w - far;
    x = passed && overlap > each.w ? box.x + dx : edge;
    if (!passed) break;
  }
  return met ? compact(Object.entries({ ...next, [key]: { ...box, x } })) : undefined;
}

/** Let go squarely on a widget of its own size, it changes places with that one. */
function swapped(
  arrangement: Arrangement,
  key: string,
  box: Box,
  to: Box,
): Arrangement | undefined {
  const [other, place] =
    Object.entries(arrangement).find(
      ([each, { x, y, w, h }]) =>
        each !== key &&
        x !== box.x &&
        w === box.w &&
        h === box.h &&
        Math.abs(x - to.x) <= w / 4 &&
        Math.abs(y - to.y) <= h / 4,
    ) ?? [];
  return other && place ? { ...arrangement, [key]: place, [other]: box } : undefined;
}

/** Moves widgets together, as far as the grid's edges allow. One passes a neighbour at its middle. */
export function movedBy(
  arrangement: Arrangement,
  keys: string[],
  { dx, dy }: Pick<Nudge, 'dx' | 'dy'>,
  cols: number,
): Arrangement {
  const moving = keys.flatMap((key) => arrangement[key] ?? []);
  const room = {
    before: Math.min(...moving.map(({ x }) => x)),
    after: Math.min(...moving.map(({ x, w }) => cols - x - w)),
  };
  const shift = Math.max(-room.before, Math.min(dx, room.after));
  const [[key = ''], [only, another]] = [keys, moving];
  const reordered =
    only &&
    !another &&
    (Math.abs(dy) < only.h / 3
      ? alongRow(arrangement, key, only, shift)
      : swapped(arrangement, key, only, { ...only, x: only.x + shift, y: only.y + dy }));
  return (
    reordered ||
    compact(
      Object.entries(arrangement).map(([each, box]) => {
        if (!keys.includes(each)) return [each, { ...box, y: box.y + box.h / 2 }];
        const leadingEdge = dy > 0 ? box.y + box.h : box.y;
        return [each, { ...box, x: box.x + shift, y: leadingEdge + dy - AHEAD }];
      }),
    )
  );
}

/** The arrangement after one arrow key. A step passes any widget that is in the way. */
export function nudged(
  arrangement: Arrangement,
  keys: string[],
  { dx, dy, resize }: Nudge,
  { cols, smallest }: { cols: number; smallest: SmallestSize },
): Arrangement {
  if (resize) {
    return compact(
      Object.entries(arrangement).map(([key, box]) => {
        if (!keys.includes(key)) return [key, box];
        const { minW, minH } = smallest(key);
        const w = Math.min(cols - box.x, Math.max(Math.min(minW, box.w), box.w + dx));
        const h = Math.min(TALLEST, Math.max(Math.min(minH, box.h), box.h + dy));
        return [key, { ...box, w, h, y: box.y - AHEAD }];
      }),
    );
  }
  const furthest = dy === 0 ? cols : bottomOf(Object.values(arrangement));
  for (let steps = 1; steps <= furthest; steps++) {
    const next = movedBy(arrangement, keys, { dx: dx * steps, dy: dy * steps }, cols);
    if (!sameValue(next, arrangement)) return next;
  }
  return arrangement;
}
