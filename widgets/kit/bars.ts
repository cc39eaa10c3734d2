import type { GroupingColumn, Theme } from 'tessera-esg/registry';
import { bandCentre } from './category-axis';
import { greyOf } from './colors';
import { bandRect, type Plot } from './plot';
import { markOf } from './results';
import { distanceTo, type Rect, type Target } from './scene';
import { seriesTooltip, spansOf, type Panel, type Span } from './series';

export interface Bar extends Target {
  /** Its category's position. */
  at: number;
  value: number;
  span: Span;
  color: string;
  band: Rect;
  /** The side that points away from zero, unless another bar is stacked on it. */
  tip?: 'top' | 'bottom' | 'left' | 'right';
}

interface Request {
  plot: Plot;
  panel: Panel;
  grouping: GroupingColumn;
  stacked: boolean;
  /** The percentage of a band that its bars fill. */
  barWidth: number;
  theme: Theme;
}

/** A zero is drawn as a sliver, so that it differs from a gap. */
const SLIVER = 1.5;
const WIDEST_LANE = 110;

export function barsOf({ plot, panel, grouping, stacked, barWidth, theme }: Request): Bar[] {
  const { horizontal, bands, position } = plot;
  const spans = spansOf(panel.series, stacked);
  const lanes = stacked ? 1 : panel.series.length;
  const widest = horizontal ? WIDEST_LANE / 2 : WIDEST_LANE;
  // Gaps finer than a pixel would only shimmer.
  const filled = bands.step < 3 ? 1 : barWidth / 100;
  const lane = Math.max(
    Math.min(bands.step / lanes, widest) * filled,
    Math.min(1, bands.step / lanes),
  );
  const thickness = lanes > 1 && lane > 5 ? lane - 1.5 : lane;
  return grouping.categories.flatMap((category, at) =>
    panel.series.flatMap((series, order): Bar[] => {
      const [span, value] = [spans[order]?.[at], series.values[at]];
      if (!span || typeof value !== 'number') return [];
      const slot = stacked ? 0 : order;
      const side = bandCentre(bands, at) + lane * (slot + 0.5 - lanes / 2) - thickness / 2;
      const [from, to] = [position(span[0]), position(span[1])];
      const length = Math.max(Math.abs(to - from), span[0] === 0 ? SLIVER : 0);
      const start = value >= 0 === horizontal ? from : from - length;
      const box = horizontal
        ? { x: start, y: side, width: length, height: thickness }
        : { x: side, y: start, width: thickness, height: length };
      const later = stacked ? panel.series.slice(order + 1) : [];
      const covered = later.some(({ values }) => (values[at] ?? 0) * value > 0);
      const tips = horizontal ? (['left', 'right'] as const) : (['bottom', 'top'] as const);
      const band = bandRect(plot, at);
      const along = at * lanes + slot;
      const across = stacked ? order : 0;
      return [
        {
          at,
          value,
          span,
          box,
          band,
          color:
            category.value === null && panel.series.length === 1
              ? greyOf(category, grouping.categories, theme)
              : series.color,
          tip: covered ? undefined : tips[value < 0 ? 0 : 1],
          column: horizontal ? across : along,
          row: horizontal ? along : -across,
          distance: (pointer) =>
            distanceTo(band, pointer) > 0 ? Infinity : distanceTo(box, pointer),
          mark: markOf(series.measure, [category, series.category]),
          tooltip: () => seriesTooltip(panel, category.label, at, series, stacked),
        },
      ];
    }),
  );
}
