import { formatValue, type GroupingColumn, type WidgetViewProps } from 'tessera-esg/registry';
import { barsOf, type Bar } from '../kit/bars';
import { bandCentre } from '../kit/category-axis';
import { messages as kitMessages } from '../kit/messages';
import { bandRect, type Plot } from '../kit/plot';
import { markOf } from '../kit/results';
import {
  centreOf,
  distanceTo,
  type Label,
  type Point,
  type Rect,
  type Target,
  type TooltipContent,
} from '../kit/scene';
import { totalAt, type Series } from '../kit/series';
import { shortFigure } from '../kit/value-axis';
import type { MixedOptions } from './definition';
import type { Side } from './sides';

/** What is drawn against one axis. */
export interface Marks {
  bars: Bar[];
  /** A null point is a gap. */
  lines: { series: Series; points: (Point | null)[] }[];
  targets: (Target & { band: Rect; color: string })[];
  /** The value of each mark, wherever there turns out to be room for it. */
  figures: Label[];
}

interface Request {
  sides: Side[];
  side: Side;
  plot: Plot;
  grouping: GroupingColumn;
}

function tooltipOf(sides: Side[], title: string, at: number, measure: number): TooltipContent {
  const rows = sides.flatMap(({ series, unit }) =>
    series.map(({ label, color, values, measure: own }) => {
      const value = values[at] ?? null;
      return {
        label,
        color,
        active: own === measure,
        value: value === null ? kitMessages.noData : formatValue(value, unit),
      };
    }),
  );
  return { title, rows };
}

export function marksOf(
  { options, theme }: Pick<WidgetViewProps<MixedOptions>, 'options' | 'theme'>,
  { sides, side, plot, grouping }: Request,
): Marks {
  const small = { size: Math.max(8, options.fontSize - 1) };
  const figures: Label[] = [];
  const lines: Marks['lines'] = [];
  const targets: Marks['targets'] = [];
  const figure = (value: number, x: number, y: number): void => {
    const text = shortFigure(value, side.unit);
    figures.push({
      ...small,
      text,
      x,
      y,
      anchor: 'middle',
      color: theme.text,
      halo: theme.surface,
    });
  };
  // The other axis's bars are blanks here, which keeps their lanes free.
  const lanes = sides.flatMap(({ bars }) =>
    bars.map((series) => (side.bars.includes(series) ? series : { ...series, values: [] })),
  );
  const bars = barsOf({
    plot,
    panel: { ...side, series: lanes },
    grouping,
    theme,
    stacked: side.stacked,
    barWidth: options.barWidth,
  });
  for (const bar of bars) {
    const { at, mark, tip } = bar;
    const title = grouping.categories[at]?.label ?? '';
    targets.push({
      ...bar,
      column: at,
      row: mark.measure,
      tooltip: () => tooltipOf(sides, title, at, mark.measure),
    });
    const value = (side.stacked ? totalAt(side.bars, at) : null) ?? bar.value;
    if (tip === (value < 0 ? 'bottom' : 'top')) {
      figure(
        value,
        centreOf(bar.box).x,
        value < 0 ? bar.box.y + bar.box.height + small.size : bar.box.y - small.size * 0.8,
      );
    }
  }
  for (const series of side.lines) {
    const points = grouping.categories.map((category, at) => {
      const value = series.values[at];
      if (typeof value !== 'number') return null;
      const [x, y, band] = [bandCentre(plot.bands, at), plot.position(value), bandRect(plot, at)];
      targets.push({
        band,
        color: series.color,
        box: { x, y, width: 0, height: 0 },
        column: at,
        row: series.measure,
        mark: markOf(series.measure, [category]),
        // A point close to the pointer wins over the bar behind it.
        distance: (pointer) =>
          distanceTo(band, pointer) > 6 ? Infinity : Math.hypot(pointer.x - x, pointer.y - y) - 10,
        tooltip: () => tooltipOf(sides, category.label, at, series.measure),
      });
      figure(value, x, y - small.size - options.markerSize / 2);
      return { x, y };
    });
    lines.push({ series, points });
  }
  return { bars, lines, targets, figures };
}
