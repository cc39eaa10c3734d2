import type { Layout } from 'react-grid-layout';
import type { Arrangement, Direction, WidgetSize } from 'tessera-esg/registry';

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
  }));
}

export function toArrangement(layout: Layout, frame: GridFrame): Arrangement {
  return Object.fromEntries(
    layout.map(({ i, x, y, w, h }) => [i, { x: mirrored(x, w, frame), y, w, h }]),
  );
}
