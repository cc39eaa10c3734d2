import { SMALLEST_CROP, type Margins } from '../../../../contract/raw-documents';

export const SIDES = ['left', 'top', 'right', 'bottom'] as const;
export type Side = (typeof SIDES)[number];
/** As fractions of the page. */
export type Point = [x: number, y: number];

const OPPOSITE: Record<Side, Side> = { left: 'right', right: 'left', top: 'bottom', bottom: 'top' };

/** Moves one edge, never so far that nothing is left. Margins are whole percentages. */
export function withMargin(crop: Margins, side: Side, margin: number): Margins {
  const most = 1 - SMALLEST_CROP - crop[OPPOSITE[side]];
  return { ...crop, [side]: Math.round(Math.max(0, Math.min(margin, most)) * 100) / 100 };
}

export function marginAt(side: Side, [x, y]: Point): number {
  return { left: x, top: y, right: 1 - x, bottom: 1 - y }[side];
}

/** The crop that a drag between two corners draws. */
export function cropBetween(from: Point, to: Point): Margins {
  return SIDES.reduce(
    (crop, side) => withMargin(crop, side, Math.min(marginAt(side, from), marginAt(side, to))),
    { left: 0, top: 0, right: 0, bottom: 0 },
  );
}

export function insetOf({ top, right, bottom, left }: Margins): { inset: string } {
  return { inset: [top, right, bottom, left].map((margin) => `${margin * 100}%`).join(' ') };
}
