import { greatest, groups, least, sum } from 'd3';
import type { GroupingColumn, WidgetViewProps } from 'tessera-esg/registry';
import { targetOn } from '../kit/benchmarks';
import { leastBand } from '../kit/category-axis';
import { paintOf } from '../kit/colors';
import { horizontalMargins, horizontalPlot, verticalPlot, type Plot } from '../kit/plot';
import { withoutZeros } from '../kit/results';
import { centreOf, type Label, type Rect } from '../kit/scene';
import { panelsOf, spansOf, totalAt, type Panel } from '../kit/series';
import { layoutSheet, type Sheet } from '../kit/sheet';
import { widest, type Font } from '../kit/text';
import { trendsOf, type TrendLine } from '../kit/trend-line';
import { shortFigure } from '../kit/value-axis';
import { clearLabels } from '../kit/value-labels';
import { barsOf, type Bar } from '../kit/bars';
import type { BarOptions } from './definition';

export interface BarLayout {
  sheet: Sheet;
  plots: Plot[];
  bars: Bar[];
  trendLines: TrendLine[];
  labels: Label[];
}

type View = Pick<WidgetViewProps<BarOptions>, 'data' | 'options' | 'size' | 'theme'>;

const LABEL_GAP = 5;

/** Bars stand upright while their labels can stay level, and otherwise lie down. */
export function layoutBars(view: View): BarLayout {
  const { orientation } = view.options;
  if (orientation !== 'auto') return arrange(view, orientation === 'horizontal');
  const upright = arrange(view, false);
  if (view.options.skewLabels) return upright;
  const fits =
    upright.sheet.size.width <= view.size.width && upright.plots.every(({ level }) => level);
  return fits ? upright : arrange(view, true);
}

function arrange(view: View, horizontal: boolean): BarLayout {
  const { data, options, size } = view;
  const result = options.showZeros ? data.main : withoutZeros(data.main);
  const [grouping] = result.groupings;
  const panels = panelsOf(result, paintOf(view));
  const lanes = Math.max(
    1,
    ...panels.map((panel) => (stacks(panel, options) ? 1 : panel.series.length)),
  );
  const count = grouping && !grouping.granularity ? grouping.categories.length : 0;
  const length = count * Math.max(leastBand({ size: options.fontSize }), lanes * 5);
  const needed = horizontal
    ? { height: length + horizontalMargins(options.fontSize) }
    : { width: length + options.fontSize * 4 };
  const sheet = layoutSheet(result, panels, size, options, needed);
  const drawn = grouping
    ? sheet.cells.map(({ panel, box }) => layoutPanel(view, grouping, panel, box, horizontal))
    : [];
  // Each panel gets rows of its own, for the arrow keys.
  const below = (bar: Bar, panel: number): Bar => ({ ...bar, row: bar.row + panel * 1e6 });
  return {
    sheet,
    plots: drawn.map(({ plot }) => plot),
    bars: drawn.flatMap(({ bars }, panel) => bars.map((bar) => below(bar, panel))),
    trendLines: drawn.flatMap(({ trendLines }) => trendLines),
    labels: [...sheet.legend.labels, ...sheet.notes, ...drawn.flatMap(({ labels }) => labels)],
  };
}

function stacks({ additive, series }: Panel, { stacked }: BarOptions): boolean {
  return stacked && additive && series.length > 1;
}

function layoutPanel(
  { options, theme }: View,
  grouping: GroupingColumn,
  panel: Panel,
  box: Rect,
  horizontal: boolean,
): Pick<BarLayout, 'bars' | 'labels' | 'trendLines'> & { plot: Plot } {
  const stacked = stacks(panel, options);
  const font: Font = { size: Math.max(8, options.fontSize - 1), weight: 500 };
  const figures = stacked
    ? grouping.categories.map((_, at) => totalAt(panel.series, at))
    : panel.series.flatMap(({ values }) => values);
  const clear = (negative: boolean): number => {
    const texts = figures.flatMap((value) =>
      value !== null && value < 0 === negative ? shortFigure(value, panel.unit) : [],
    );
    if (!options.showDataLabels || texts.length === 0) return 0;
    return LABEL_GAP + (horizontal ? widest(texts, font) + 1 : font.size * 1.2);
  };
  const values = spansOf(panel.series, stacked).flatMap((spans) =>
    spans.flatMap((span) => span?.[1] ?? []),
  );
  const trends = trendsOf(
    panel,
    stacked,
    options.trendEnabled && Boolean(grouping.granularity),
    targetOn(panel, options),
  );
  const plot = (horizontal ? horizontalPlot : verticalPlot)({
    box,
    grouping,
    panel: trends.panel,
    values: [...values, ...trends.values],
    options,
    clearance: [clear(true), clear(false)],
  });
  const bars = barsOf({ plot, panel, grouping, stacked, barWidth: options.barWidth, theme });
  const trendLines = trends.on(plot);
  if (!options.showDataLabels) return { plot, bars, trendLines, labels: plot.labels };

  const piles = stacked
    ? groups(bars, ({ at }) => at).map(([, pile]) => pile)
    : bars.map((bar) => [bar]);
  const wanted = piles.flatMap((pile) =>
    tipLabel(pile, panel.unit, horizontal, { ...font, color: theme.text, halo: theme.surface }),
  );
  // A label wider than its bar's share of the axis would run into the next bar.
  const share =
    plot.bands.step *
    (piles.length > grouping.categories.length ? options.barWidth / 100 / panel.series.length : 1);
  const texts = wanted.map(({ text }) => text);
  const fit = (horizontal ? font.size * 1.2 : widest(texts, font) + 3) <= share;
  return {
    plot,
    bars,
    trendLines,
    labels: [...plot.labels, ...(fit ? clearLabels(wanted, plot.labels, box) : [])],
  };
}

/** The total of some bars, past the end of the side that the total falls on. */
function tipLabel(
  pile: Bar[],
  unit: string | null,
  horizontal: boolean,
  style: Font & Pick<Label, 'color' | 'halo'>,
): Label[] {
  const total = sum(pile, ({ value }) => value);
  const outermost = (total < 0 ? least : greatest)(pile, ({ span }: Bar) => span[1]);
  if (!outermost) return [];
  const { box } = outermost;
  const label = { ...style, ...centreOf(box), text: shortFigure(total, unit) };
  const sign = total < 0 ? -1 : 1;
  return horizontal
    ? [
        {
          ...label,
          x: label.x + sign * (box.width / 2 + LABEL_GAP),
          anchor: total < 0 ? 'end' : 'start',
        },
      ]
    : [
        {
          ...label,
          y: label.y - sign * (box.height / 2 + LABEL_GAP + style.size / 2),
          anchor: 'middle',
        },
      ];
}
