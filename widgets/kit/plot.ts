import { Scale } from '@visx/visx';
import type { GroupingColumn } from 'tessera-esg/registry';
import { AXIS_GAP, bottomAxis, sideAxis, type Bands } from './category-axis';
import type { AxisChartOptions } from './options';
import { clamp, labelBlock, type Label, type Point, type Rect } from './scene';
import type { Panel } from './series';
import { lineHeight, textWidth, widest } from './text';
import { valueTicks } from './value-axis';

/** A pair of axes, and the area between them. */
export interface Plot {
  area: Rect;
  horizontal: boolean;
  bands: Bands;
  /** The pixel of a value along the value axis. */
  position(value: number): number;
  gridLines: { from: Point; to: Point; zero: boolean }[];
  labels: Label[];
  /** Every category label is level and whole. */
  level: boolean;
}

export interface PlotRequest {
  box: Rect;
  grouping: GroupingColumn;
  panel: Pick<Panel, 'caption' | 'unit'>;
  /** Everything that the value axis must reach. */
  values: number[];
  fromZero?: boolean;
  /** Pixels to keep free past the lowest and the highest value, for their labels. */
  clearance?: [low: number, high: number];
  options: Pick<AxisChartOptions, 'fontSize' | 'hideXAxis' | 'hideYAxis'> & {
    skewLabels?: boolean;
  };
}

function captionOf({ box, panel, options }: PlotRequest): Label[] {
  const size = Math.max(8, options.fontSize - 1);
  const y = box.y + lineHeight({ size }) / 2 + 1;
  return labelBlock(
    { text: panel.caption, size, weight: 500, x: box.x, y, anchor: 'start' },
    box.width,
  );
}

/** Categories along the bottom, values up the side. */
export function verticalPlot(request: PlotRequest): Plot {
  const { box, grouping, panel, values, fromZero, options, clearance = [0, 0] } = request;
  const font = { size: options.fontSize };
  const top = box.y + lineHeight(font) + Math.max(font.size + 2, clearance[1]);
  const most = clamp(Math.floor((box.height - font.size * 5) / (font.size * 3)), 2, 7);
  const { domain, ticks } = valueTicks(values, panel.unit, most, fromZero);
  const shown = options.hideYAxis ? [] : ticks;
  const texts = shown.map(({ text }) => text);
  const x = box.x + (options.hideYAxis ? 0 : widest(texts, font) + AXIS_GAP + 1);
  const width = Math.max(1, box.x + box.width - x);
  const bands = { start: x, step: width / Math.max(1, grouping.categories.length) };
  const room = { left: box.x, right: box.x + box.width, height: box.height * 0.34 };
  const axis = options.hideXAxis
    ? { height: 0, labels: [], level: true }
    : bottomAxis(grouping, bands, room, font, options.skewLabels);
  const bottom = box.y + box.height - Math.max(axis.height, font.size * 0.7);
  const position = Scale.scaleLinear<number>({ domain, range: [bottom - clearance[0], top] });
  return {
    area: { x, y: top, width, height: Math.max(0, bottom - top) },
    horizontal: false,
    bands,
    position,
    level: axis.level,
    gridLines: ticks.map(({ value }) => {
      const y = position(value);
      return { from: { x, y }, to: { x: x + width, y }, zero: value === 0 };
    }),
    labels: [
      ...captionOf(request),
      ...shown.map(({ value, text }): Label => {
        return { ...font, text, x: x - AXIS_GAP, y: position(value), anchor: 'end' };
      }),
      ...axis.labels.map((label) => ({ ...label, y: label.y + bottom })),
    ],
  };
}

/** The height of a horizontal plot that its bands do not get. */
export function horizontalMargins(size: number): number {
  return 2 * lineHeight({ size }) + 10;
}

/** Categories down the side, values along the bottom. */
export function horizontalPlot(request: PlotRequest): Plot {
  const { box, grouping, panel, values, options, clearance = [0, 0] } = request;
  const font = { size: options.fontSize };
  const y = box.y + lineHeight(font) + 4;
  const height = box.height - horizontalMargins(font.size);
  const bands = { start: y, step: height / Math.max(1, grouping.categories.length) };
  const axis = options.hideXAxis
    ? { width: 1, labels: [] }
    : sideAxis(grouping, bands, box.width * 0.42, font);
  const [x, right] = [box.x + axis.width, box.x + box.width];
  const length = right - x - clearance[0] - clearance[1];
  const most = clamp(Math.floor(length / (font.size * 5)), 2, 7);
  const { domain, ticks } = valueTicks(values, panel.unit, most);
  const overhang = textWidth(ticks.at(-1)?.text ?? '', font) / 2 + 1;
  // The highest value seldom reaches the last tick, so its label may already have room.
  const reach = (values.reduce((a, b) => Math.max(a, b), 0) - domain[0]) / (domain[1] - domain[0]);
  const start = x + clearance[0];
  const end = Math.min(right - overhang, start + length / Math.max(reach, 0.01));
  const position = Scale.scaleLinear<number>({ domain, range: [start, Math.max(start + 1, end)] });
  const texts = ticks.map(({ text }) => text);
  const crowded = (end - start) / (ticks.length - 1) < widest(texts, font) + 4;
  const shown = options.hideYAxis ? [] : ticks.slice(crowded ? -1 : 0);
  return {
    area: { x, y, width: Math.max(0, right - x), height },
    horizontal: true,
    bands,
    position,
    level: true,
    gridLines: ticks.map(({ value }) => ({
      from: { x: position(value), y },
      to: { x: position(value), y: y + height },
      zero: value === 0,
    })),
    labels: [
      ...captionOf(request),
      ...axis.labels.map((label) => ({ ...label, x: label.x + x })),
      ...shown.map(({ value, text }): Label => {
        const centre = Math.max(position(value), box.x + textWidth(text, font) / 2);
        const below = y + height + 5 + lineHeight(font) / 2;
        return { ...font, text, x: centre, y: below, anchor: 'middle' };
      }),
    ],
  };
}

/** The strip of a plot that belongs to one category. */
export function bandRect({ area, bands, horizontal }: Plot, at: number): Rect {
  const start = bands.start + bands.step * at;
  return horizontal
    ? { ...area, y: start, height: bands.step }
    : { ...area, x: start, width: bands.step };
}
