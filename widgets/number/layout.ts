import { clamp, type Rect, type Size } from '../kit/scene';
import { textWidth } from '../kit/text';
import type { Headline } from './headline';

export const UNIT_SCALE = 0.45;
export const LINE = { figure: 1.2, detail: 18, change: 24, range: 16 };
export const SMALL_TEXT = 11;
const LEAST_FIGURE = 22;
const LEAST_SPARKLINE = 56;
const TALL = 150;
/** The arrow, and the padding of the chip that it stands in. */
const CHIP = 32;

export interface HeadlineLayout {
  figureSize: number;
  showDetail: boolean;
  showChange: boolean;
  /** There it lines up with those of its neighbours. */
  changeAtFoot: boolean;
  /** The compared dates: beside the change, or on lines of their own. */
  beside?: string;
  rangeLines: string[];
  sparkline?: Rect;
}

/** As room runs out the sparkline goes first, then the dates, the change and the exact figure. */
export function layoutHeadline(
  { figure, unit, detail, change }: Headline,
  size: Size,
  chosenSize = 0,
): HeadlineLayout {
  const small = { size: SMALL_TEXT };
  let spare = size.height - LEAST_FIGURE * LINE.figure;
  const take = (height: number): boolean => {
    if (height > spare) return false;
    spare -= height;
    return true;
  };
  const showDetail = detail !== undefined && take(LINE.detail);
  const showChange = change !== undefined && take(LINE.change);
  const ranges = showChange ? change.ranges : [];
  const dates = ranges.join(' ');
  const chip = textWidth(change?.text ?? '', { size: 12, weight: 500 }) + CHIP;
  const fitsBeside = showChange && chip + 8 + textWidth(dates, small) <= size.width;
  const lines = textWidth(dates, small) <= size.width ? [dates] : ranges;
  const rangeLines = showChange && !fitsBeside && take(lines.length * LINE.range + 2) ? lines : [];

  const ems =
    textWidth(figure, { size: 1, weight: 600 }) +
    (unit ? textWidth(unit, { size: UNIT_SCALE, weight: 500 }) + 0.2 : 0);
  const wanted = chosenSize || clamp(Math.min(size.height * 0.3, size.width * 0.14), 32, 64);
  const tallest = LEAST_FIGURE + spare / LINE.figure;
  const figureSize = Math.floor(Math.max(10, Math.min(wanted, tallest, (size.width - 2) / ems)));
  const below = (tallest - figureSize) * LINE.figure - 8;
  const textEnd = Math.max(ems * figureSize, showDetail ? textWidth(detail, { size: 12 }) : 0) + 16;
  const width = Math.min(size.width - textEnd, 180);
  const height = Math.min(below, 120);
  const under = { x: 0, y: size.height - height, width: size.width, height };
  const top = figureSize * LINE.figure + (showDetail ? LINE.detail : 0) + Math.max(0, below);
  const aside = { x: size.width - width, y: 4, width, height: Math.min(top - 8, 56) };
  // Tiles of one size should agree on its place, whatever the length of their texts.
  const goesUnder = below >= 30 && (size.height >= TALL || !showChange || width < LEAST_SPARKLINE);
  return {
    figureSize,
    showDetail,
    showChange,
    beside: fitsBeside ? dates : undefined,
    rangeLines,
    changeAtFoot: !goesUnder && size.height < TALL,
    sparkline: goesUnder ? under : width >= LEAST_SPARKLINE ? aside : undefined,
  };
}
