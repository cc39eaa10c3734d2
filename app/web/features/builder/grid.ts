import { verticalCompactor, type Layout } from 'react-grid-layout';
import type { Arrangement, Direction, WidgetSize } from 'tessera-esg/registry';
import { movedBy, TALLEST } from './nudge';

// react-grid-layout only works left to right, so a right-to-left page mirrors on the way in and out.

export interface GridFrame {
  cols: number;
  direction: Direction;
}

const mirrored = (x: number, w: number, { cols, direction }: GridFrame): number =>
  direction === 'rtl' ? cols - x - w : x;

export function toLayout(
  arrangement: Arrangement,
  frame: GridFrame,
  sizeOf: (key: string) => WidgetSize | undefined,
): Layout {
  return Object.entries(arrangement).map(([i, box]) => ({
    ...box,
    i,
    x: mirrored(box.x, box.w, frame),
    minW: Math.min(sizeOf(i)?.minW ?? 1, box.w),
    minH: Math.min(sizeOf(i)?.minH ?? 1, box.h),
    maxH: TALLEST,
  }));
}

export function toArrangement(layout: Layout, frame: GridFrame): Arrangement {
  return Object.fromEntries(
    layout.map(({ i, x, y, w, h }) => [i, { x: mirrored(x, w, frame), y, w, h }]),
  );
}

/** The layout during a drag, always from where it began, so that pushed tiles return. The grid has moved `lead` alone. */
export function movedTogether(
  layout: Layout,
  { start, lead, keys }: { start: Layout; lead: string; keys: string[] },
  cols: number,
): Layout {
  const before = toArrangement(start, { cols, direction: 'ltr' });
  const [from, to] = [before[lead], layout.find(({ i }) => i === lead)];
  if (!from || !to) return layout;
  const after = movedBy(before, keys, { dx: to.x - from.x, dy: to.y - from.y }, cols);
  return layout.map((item) => ({ ...item, ...after[item.i] }));
}

/** The key of a widget on its way in from the panel. */
export const DROPPING = 'dropping';

/**
 * Makes room for a dropped widget at the pointer's row: above the tile there if it then reaches the
 * pointer, and else below it. The grid's own choice depends on the way that the pointer came.
 */
export function roomAtPointer(layout: Layout, cols: number, row: number): Layout {
  const dropping = layout.find(({ i }) => i === DROPPING);
  const others = verticalCompactor.compact(
    layout.filter((item) => item !== dropping),
    cols,
  );
  if (!dropping) return others;
  const { x, w, h } = dropping;
  const tops = others
    .filter((item) => item.x < x + w && x < item.x + item.w && item.y + item.h > row)
    .map(({ y }) => y)
    .filter((y) => y + h > row);
  // Half a row sorts it ahead of the tiles that it displaces.
  const y = Math.min(row, ...tops) - 0.5;
  return verticalCompactor.compact([...others, { ...dropping, y }], cols);
}
