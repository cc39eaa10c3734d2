import type { GroupingColumn } from 'tessera-esg/registry';
import { clamp, labelBlock, type Label } from './scene';
import { lineHeight, widest, wrap, type Font } from './text';
import { timeTickChoices } from './time-ticks';

/** Equal bands, one for each category. */
export interface Bands {
  start: number;
  step: number;
}

export interface BottomAxis {
  height: number;
  /** `y` counts from the top of the axis. */
  labels: Label[];
  /** Every label is level and whole. */
  level: boolean;
}

interface Room {
  /** Labels stay between these. */
  left: number;
  right: number;
  height: number;
}

export const AXIS_GAP = 8;

export function bandCentre({ start, step }: Bands, at: number): number {
  return start + step * (at + 0.5);
}

/** The narrowest band that still takes a label. Past this a chart scrolls. */
export function leastBand({ size }: Font): number {
  return size + 4;
}

/** Dates thin out. Categories never do: they wrap, shrink a little, and at last turn. */
export function bottomAxis(
  grouping: GroupingColumn,
  bands: Bands,
  room: Room,
  font: Font,
  slanted = false,
): BottomAxis {
  if (slanted) {
    const stride = grouping.granularity ? Math.ceil((font.size * 2.4) / bands.step) : 1;
    const texts = grouping.categories.flatMap(({ label }, at) => (at % stride === 0 ? label : []));
    const step = bands.step * stride;
    return turnedAxis(texts, { start: bands.start + (bands.step - step) / 2, step }, room, font);
  }
  if (grouping.granularity) {
    for (const ticks of timeTickChoices(grouping.categories, grouping.granularity)) {
      const axis = ticks.length > 0 && spacedAxis(ticks, bands, room, font);
      if (axis) return axis;
    }
    return { height: 0, labels: [], level: true };
  }
  const texts = grouping.categories.map(({ label }) => label);
  const smaller = { size: Math.max(8, font.size - 1) };
  for (const tried of [font, smaller]) {
    const maxLines = clamp(Math.floor((room.height - AXIS_GAP) / lineHeight(tried)), 1, 3);
    const wrapped = texts.map((text) => wrap(text, bands.step - 6, maxLines, tried));
    if (wrapped.every(({ whole }) => whole)) {
      const ticks = wrapped.map(({ lines }, at) => ({ lines, x: bandCentre(bands, at) }));
      return levelAxis(ticks, tried);
    }
  }
  return turnedAxis(texts, bands, room, smaller);
}

function spacedAxis(
  ticks: { at: number; lines: string[] }[],
  bands: Bands,
  { left, right }: Room,
  font: Font,
): BottomAxis | undefined {
  const placed = [];
  let edge = -Infinity;
  for (const { at, lines } of ticks) {
    const half = widest(lines, font) / 2;
    const x = clamp(bandCentre(bands, at), left + half, right - half);
    if (x - half < edge + font.size * 0.8 || x + half > right + 0.01) return undefined;
    edge = x + half;
    placed.push({ x, lines });
  }
  return levelAxis(placed, font);
}

function levelAxis(ticks: { x: number; lines: string[] }[], font: Font): BottomAxis {
  const pitch = lineHeight(font);
  return {
    level: true,
    height: AXIS_GAP + pitch * Math.max(0, ...ticks.map(({ lines }) => lines.length)),
    labels: ticks.flatMap(({ x, lines }) =>
      lines.map((text, line): Label => {
        return { ...font, text, x, y: AXIS_GAP + pitch * (line + 0.5), anchor: 'middle' };
      }),
    ),
  };
}

function turnedAxis(texts: string[], bands: Bands, room: Room, font: Font): BottomAxis {
  const angle = bands.step >= font.size * 2.4 ? 35 : bands.step >= font.size * 1.7 ? 50 : 90;
  const [sin, cos] = [Math.sin((angle * Math.PI) / 180), Math.cos((angle * Math.PI) / 180)];
  const y = AXIS_GAP + (font.size * cos) / 2;
  const foot = (font.size * cos) / 2 + 2;
  const labels = texts.flatMap((text, at) => {
    const x = bandCentre(bands, at) + cos * 4;
    const length = Math.min((room.height - y - foot) / sin, (x - room.left - font.size / 2) / cos);
    return labelBlock({ ...font, text, x, y, anchor: 'end', angle }, length);
  });
  const longest = widest(
    labels.map(({ text }) => text),
    font,
  );
  return { labels, height: y + longest * sin + foot, level: false };
}

/** Labels beside rows. `x` counts back from where the rows begin. */
export function sideAxis(
  grouping: GroupingColumn,
  bands: Bands,
  maxWidth: number,
  font: Font,
): { width: number; labels: Label[] } {
  const maxLines = clamp(Math.floor((bands.step - 5) / lineHeight(font)), 1, 3);
  const stride = grouping.granularity ? Math.ceil(leastBand(font) / bands.step - 0.01) : 1;
  const labels = grouping.categories.flatMap(({ label: text }, at) => {
    const label: Label = { ...font, text, x: -AXIS_GAP, y: bandCentre(bands, at), anchor: 'end' };
    return at % stride === 0 ? labelBlock(label, maxWidth - AXIS_GAP, maxLines) : [];
  });
  const texts = labels.map(({ text }) => text);
  return { labels, width: widest(texts, font) + AXIS_GAP + 1 };
}
