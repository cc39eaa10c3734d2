import { range, scaleLinear } from 'd3';
import type { GroupingColumn } from 'tessera-esg/registry';
import { AXIS_GAP, bottomAxis } from '../kit/category-axis';
import type { Plot } from '../kit/plot';
import { clamp, type Label, type Rect } from '../kit/scene';
import { widest } from '../kit/text';
import { shortFigure } from '../kit/value-axis';
import type { MixedOptions } from './definition';
import { twinTicks } from './twin-ticks';

/** A plot for each value axis. They share their area, their bands and their grid lines. */
export function twinPlots(
  box: Rect,
  grouping: GroupingColumn,
  axes: { unit: string | null; values: number[] }[],
  options: MixedOptions,
): Plot[] {
  const font = { size: options.fontSize };
  const most = clamp(Math.floor((box.height - font.size * 4) / (font.size * 3)), 2, 6);
  const { below, above, steps } = twinTicks(
    axes.map(({ values }) => values),
    most,
  );
  const levels = range(0 - below, above + 1);
  const texts = axes.map(({ unit }, side) =>
    options.hideYAxis ? [] : levels.map((level) => shortFigure(level * (steps[side] ?? 1), unit)),
  );
  const [before = 0, after = 0] = texts.map((each) =>
    each.length > 0 ? widest(each, font) + AXIS_GAP + 1 : 0,
  );
  const [x, width] = [box.x + before, Math.max(1, box.width - before - after)];
  const bands = { start: x, step: width / Math.max(1, grouping.categories.length) };
  const room = { left: box.x, right: box.x + box.width, height: box.height * 0.4 };
  const axis = options.hideXAxis
    ? { height: 0, labels: [], level: true }
    : bottomAxis(grouping, bands, room, font, options.skewLabels);
  const top = box.y + font.size;
  const bottom = Math.max(top + 1, box.y + box.height - Math.max(axis.height, font.size * 0.7));
  const yOf = scaleLinear([-below, above], [bottom, top]);
  return axes.map((_, side) => ({
    area: { x, y: top, width, height: bottom - top },
    horizontal: false,
    bands,
    level: axis.level,
    position: (value) => yOf(value / (steps[side] ?? 1)),
    gridLines: levels.map((level) => ({
      from: { x, y: yOf(level) },
      to: { x: x + width, y: yOf(level) },
      zero: level === 0,
    })),
    labels: [
      ...(texts[side] ?? []).map((text, at): Label => {
        const label = { ...font, text, y: yOf(at - below) };
        return side === 0
          ? { ...label, x: x - AXIS_GAP, anchor: 'end' }
          : { ...label, x: x + width + AXIS_GAP, anchor: 'start' };
      }),
      ...(side === 0 ? axis.labels.map((label) => ({ ...label, y: label.y + bottom })) : []),
    ],
  }));
}
