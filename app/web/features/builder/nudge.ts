import { bottomOf, compact, type Arrangement, type WidgetSize } from 'tessera-esg/registry';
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

/** Moves widgets together, as far as the grid's edges allow. Each passes a neighbour at its middle. */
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
  return compact(
    Object.entries(arrangement).map(([key, box]) => {
      const middle = box.y + box.h / 2;
      if (!keys.includes(key)) return [key, { ...box, y: middle }];
      return [key, { ...box, x: box.x + shift, y: middle + dy - AHEAD }];
    }),
  );
}

/** The arrangement after one arrow key. A step up or down passes the next widget. */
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
  const furthest = dy === 0 ? 1 : bottomOf(Object.values(arrangement));
  for (let rows = 1; rows <= furthest; rows++) {
    const next = movedBy(arrangement, keys, { dx, dy: dy * rows }, cols);
    if (!sameValue(next, arrangement)) return next;
  }
  return arrangement;
}
