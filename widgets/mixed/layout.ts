import { formatValue, type GroupingColumn, type WidgetViewProps } from 'tessera-esg/registry';
import { barsOf, type Bar } from '../kit/bars';
import { bandCentre, leastBand } from '../kit/category-axis';
import { paintOf } from '../kit/colors';
import { messages as kitMessages } from '../kit/messages';
import { bandRect, type Plot } from '../kit/plot';
import { markOf, withoutZeros } from '../kit/results';
import {
  centreOf,
  distanceTo,
  labelBlock,
  type Label,
  type Point,
  type Rect,
  type Size,
  type Target,
  type TooltipContent,
} from '../kit/scene';
import { spansOf, totalAt, type Series } from '../kit/series';
import { scrolledSize } from '../kit/sheet';
import { lineHeight } from '../kit/text';
import { trendsOf, type TrendLine } from '../kit/trend-line';
import { shortFigure } from '../kit/value-axis';
import { clearLabels } from '../kit/value-labels';
import { twinPlots } from './axes';
import type { MixedOptions } from './definition';
import { layoutHeading, type Heading } from './heading';
import { messages } from './messages';
import { sidesOf, type Side } from './sides';

export interface MixedLayout {
  size: Size;
  plots: Plot[];
  bars: Bar[];
  /** A null point is a gap. */
  lines: { series: Series; points: (Point | null)[] }[];
  trendLines: TrendLine[];
  /** Beside each of two axes, the colours of its series. */
  strips: { box: Rect; color: string }[];
  signs: Heading['signs'];
  labels: Label[];
  targets: (Target & { band: Rect; color: string })[];
}

type View = Pick<WidgetViewProps<MixedOptions>, 'data' | 'options' | 'size' | 'theme'>;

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

export function layoutMixed(view: View): MixedLayout {
  const { options, theme } = view;
  const result = options.showZeros ? view.data.main : withoutZeros(view.data.main);
  const grouping: GroupingColumn = result.groupings[0] ?? { member: '', title: '', categories: [] };
  const { sides, leftOut } = sidesOf(result, paintOf(view), options);
  const font = { size: options.fontSize };
  const small = { size: Math.max(8, font.size - 1) };
  const named = grouping.granularity ? 0 : grouping.categories.length;
  const width = named * leastBand(font) + font.size * 9;
  const trending = options.trendEnabled && Boolean(grouping.granularity);
  const trends = sides.map((side) => [
    trendsOf({ ...side, series: side.bars }, side.stacked, trending),
    trendsOf({ ...side, series: side.lines }, false, trending),
  ]);

  const said = [
    ...(leftOut.length > 0 ? [messages.noAxis(leftOut)] : []),
    ...(result.truncated ? [kitMessages.truncated] : []),
    ...(trending ? [messages.trends] : []),
  ];
  const narrowest = view.size.width - 12;
  const notes = said.flatMap((text) =>
    labelBlock({ size: 11, text, x: 0, y: 0, anchor: 'start' }, narrowest, 2),
  );
  const foot = notes.length * 15;
  const height = layoutHeading(sides, narrowest, options).height + lineHeight(font) * 7 + foot;
  const size = scrolledSize(view.size, { width, height });
  const heading = layoutHeading(sides, size.width, options);
  const box = {
    x: 0,
    y: heading.height,
    width: size.width,
    height: size.height - heading.height - foot,
  };
  const axes = sides.map(({ unit, bars, lines, stacked }, side) => ({
    unit,
    values: [
      ...[...spansOf(bars, stacked), ...spansOf(lines, false)]
        .flat()
        .flatMap((span) => span?.[1] ?? []),
      ...(trends[side] ?? []).flatMap(({ values }) => values),
    ],
  }));
  const plots = twinPlots(box, grouping, axes, options);

  const layout: MixedLayout = {
    size,
    plots,
    signs: heading.signs,
    bars: [],
    lines: [],
    trendLines: [],
    strips: [],
    labels: [],
    targets: [],
  };
  const figures: Label[] = [];
  sides.forEach((side, order) => {
    const plot = plots[order];
    if (!plot) return;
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
      layout.bars.push(bar);
      layout.targets.push({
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
        layout.targets.push({
          band,
          color: series.color,
          box: { x, y, width: 0, height: 0 },
          column: at,
          row: series.measure,
          mark: markOf(series.measure, [category]),
          // A point close to the pointer wins over the bar behind it.
          distance: (pointer) =>
            distanceTo(band, pointer) > 6
              ? Infinity
              : Math.hypot(pointer.x - x, pointer.y - y) - 10,
          tooltip: () => tooltipOf(sides, category.label, at, series.measure),
        });
        figure(value, x, y - small.size - options.markerSize / 2);
        return { x, y };
      });
      layout.lines.push({ series, points });
    }
    layout.trendLines.push(...(trends[order] ?? []).flatMap((trend) => trend.on(plot)));
    if (sides.length > 1 && !options.hideYAxis)
      layout.strips.push(...stripsOf(side, plot.area, order));
  });
  const fixed = [
    ...heading.labels,
    ...plots.flatMap(({ labels }) => labels),
    ...notes.map((note, at) => ({ ...note, y: size.height - foot + 15 * (at + 0.5) })),
  ];
  const bounds = { ...box, y: 0, height: box.y + box.height };
  return {
    ...layout,
    labels: [...fixed, ...(options.showDataLabels ? clearLabels(figures, fixed, bounds) : [])],
  };
}

function stripsOf({ series }: Side, area: Rect, side: number): MixedLayout['strips'] {
  const height = area.height / series.length;
  const x = side === 0 ? area.x - 3 : area.x + area.width + 1;
  return series.toReversed().map(({ color }, at) => ({
    color,
    box: { x, y: area.y + at * height, width: 2, height },
  }));
}
