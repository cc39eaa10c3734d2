import type { WidgetViewProps } from 'tessera-esg/registry';
import { targetOn, type BenchmarkOptions } from './benchmarks';
import { bandCentre, leastBand } from './category-axis';
import { paintOf } from './colors';
import type { AxisChartOptions } from './options';
import { bandRect, verticalPlot, type Plot } from './plot';
import { markOf } from './results';
import { distanceTo, type Label, type Target } from './scene';
import { panelsOf, seriesTooltip, spansOf } from './series';
import { layoutSheet, type Sheet } from './sheet';
import { trendsOf, type TrendLine } from './trend-line';
import { shortFigure } from './value-axis';
import { clearLabels } from './value-labels';

export type TrendOptions = AxisChartOptions &
  BenchmarkOptions & {
    markerSize: number;
    stacked?: boolean;
    trendEnabled?: boolean;
    startAtZero?: boolean;
  };

export interface TrendPoint {
  x: number;
  y: number;
  /** Where the area under it ends. */
  base: number;
  /** It has a gap on both sides, so no line would show it. */
  isolated: boolean;
}

export interface Trace {
  color: string;
  stacked: boolean;
  benchmark?: boolean;
  /** Null is a gap. */
  points: (TrendPoint | null)[];
}

export interface TrendTarget extends Target {
  plot: Plot;
  color: string;
}

export interface TrendLayout {
  sheet: Sheet;
  plots: Plot[];
  traces: Trace[];
  trendLines: TrendLine[];
  labels: Label[];
  targets: TrendTarget[];
}

/** The geometry of line and area charts. */
export function layoutTrend(view: WidgetViewProps<TrendOptions>): TrendLayout {
  const { data, options, theme, size } = view;
  const [grouping] = data.main.groupings;
  const panels = panelsOf(data.main, paintOf(view));
  const named = grouping && !grouping.granularity ? grouping.categories.length : 0;
  const width = named * leastBand({ size: options.fontSize }) + options.fontSize * 4;
  const sheet = layoutSheet(data.main, panels, size, options, { width });
  const labels = [...sheet.legend.labels, ...sheet.notes];
  const layout: TrendLayout = { sheet, plots: [], traces: [], trendLines: [], labels, targets: [] };
  if (!grouping) return layout;

  for (const { panel, box } of sheet.cells) {
    const stacked = Boolean(options.stacked) && panel.additive && panel.series.length > 1;
    const spans = spansOf(panel.series, stacked);
    const values = spans.flat().flatMap((span) => span?.[1] ?? []);
    const fromZero = options.startAtZero ?? true;
    const trends = trendsOf(
      panel,
      stacked,
      Boolean(options.trendEnabled && grouping.granularity),
      targetOn(panel, options),
    );
    const plot = verticalPlot({
      box,
      grouping,
      panel: trends.panel,
      values: [...values, ...trends.values],
      fromZero,
      options,
    });
    layout.trendLines.push(...trends.on(plot));
    const figures: Label[] = [];
    panel.series.forEach((series, order) => {
      const own = spans[order] ?? [];
      const row = layout.traces.length + (stacked ? panel.series.length - 1 - 2 * order : 0);
      const points = grouping.categories.map((category, at) => {
        const span = own[at];
        if (!span) return null;
        const [x, y] = [bandCentre(plot.bands, at), plot.position(span[1])];
        const base = plot.position(span[0]);
        const band = bandRect(plot, at);
        const reach = {
          x,
          y: stacked ? Math.min(y, base) : y,
          width: 0,
          height: stacked ? Math.abs(base - y) : 0,
        };
        layout.targets.push({
          column: at,
          row,
          plot,
          color: series.color,
          box: { x, y, width: 0, height: 0 },
          distance: (pointer) =>
            distanceTo(band, pointer) > 6
              ? Infinity
              : distanceTo(band, pointer) * 1000 + distanceTo(reach, pointer),
          mark: markOf(series.measure, [category, series.category]),
          tooltip: () => seriesTooltip(panel, category.label, at, series, stacked),
        });
        if (options.showDataLabels) {
          const text = shortFigure(series.values[at] ?? 0, panel.unit);
          const size = Math.max(8, options.fontSize - 1);
          const above = y - size - options.markerSize / 2;
          figures.push({
            text,
            size,
            x,
            y: above,
            anchor: 'middle',
            color: theme.text,
            halo: theme.surface,
          });
        }
        return { x, y, base, isolated: !own[at - 1] && !own[at + 1] };
      });
      layout.traces.push({ color: series.color, stacked, points, benchmark: series.benchmark });
    });
    layout.plots.push(plot);
    labels.push(...plot.labels, ...clearLabels(figures, plot.labels, box));
  }
  return layout;
}
