import {
  compact,
  sharesColumn,
  type Arrangement,
  type Box,
  type WidgetSize,
} from 'tessera-esg/registry';

export interface Nudge {
  /** Along the line of text, and down. */
  dx: number;
  dy: number;
  resize: boolean;
}

/** Compacting goes by reading order, so half a row is enough to get ahead of a neighbour. */
const AHEAD = 0.5;

/** The arrangement after one arrow key. A step up or down passes the next widget. */
export function nudged(
  arrangement: Arrangement,
  key: string,
  { dx, dy, resize }: Nudge,
  limits: Pick<WidgetSize, 'minW' | 'minH'> & { cols: number },
): Arrangement {
  const { [key]: box, ...others } = arrangement;
  if (!box) return arrangement;
  const next: Box = { ...box, y: box.y - AHEAD };
  if (resize) {
    next.w = Math.max(Math.min(limits.minW, box.w), box.w + dx);
    next.h = Math.max(Math.min(limits.minH, box.h), box.h + dy);
  } else {
    next.x += dx;
    const ahead = Object.values(others)
      .filter((other) => sharesColumn(box, other) && (other.y - box.y) * dy > 0)
      .sort((a, b) => (a.y - b.y) * dy);
    if (ahead[0]) next.y = ahead[0].y + dy * AHEAD;
  }
  if (next.x < 0 || next.x + next.w > limits.cols) return arrangement;
  return compact([...Object.entries(others), [key, next]]);
}
