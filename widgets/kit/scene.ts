import type { ExactCell, Mark } from 'tessera-esg/registry';
import { lineHeight, wrap, type Font } from './text';

// Charts are laid out left to right. The canvas mirrors them for right-to-left pages.

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Rect = Point & Size;

/** One line of text. `y` is its middle. */
export interface Label extends Point, Font {
  text: string;
  anchor: 'start' | 'middle' | 'end';
  /** Muted text, unless set. */
  color?: string;
  /** An outline that hides the grid lines behind it. */
  halo?: string;
  /** Degrees anticlockwise. */
  angle?: number;
  /** The whole text, when `text` is cut short. */
  full?: string;
}

export interface TooltipContent {
  title: string;
  /** `exact` is the figure behind `value`, for a table that is made from tooltips. */
  rows: { label: string; value: string; color?: string; active?: boolean; exact?: ExactCell }[];
}

/** A mark that the pointer and the keyboard can reach. */
export interface Target {
  /** Its place for the arrow keys. */
  column: number;
  row: number;
  box: Rect;
  /** How far a pointer is from it, or Infinity when the pointer cannot mean it. */
  distance(pointer: Point): number;
  mark: Mark;
  tooltip(): TooltipContent;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function distanceTo({ x, y, width, height }: Rect, point: Point): number {
  return Math.hypot(
    point.x - clamp(point.x, x, x + width),
    point.y - clamp(point.y, y, y + height),
  );
}

/** A text wrapped into its room, with its lines centred on `y`. */
export function labelBlock(label: Label, room: number, maxLines = 1): Label[] {
  const { lines, whole } = wrap(label.text, room, maxLines, label);
  return lines.map((text, at) => ({
    ...label,
    text,
    y: label.y + (at - (lines.length - 1) / 2) * lineHeight(label),
    full: whole ? undefined : label.text,
  }));
}
