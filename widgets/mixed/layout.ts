import type { GroupingColumn, WidgetViewProps } from 'tessera-esg/registry';
import { leastBand } from '../kit/category-axis';
import { paintOf } from '../kit/colors';
import { messages as kitMessages } from '../kit/messages';
import type { Plot } from '../kit/plot';
import { withoutZeros } from '../kit/results';
import { labelBlock, type Label, type Rect, type Size } from '../kit/scene';
import { spansOf } from '../kit/series';
import { scrolledSize } from '../kit/sheet';
import { lineHeight } from '../kit/text';
import { trendsOf, type TrendLine } from '../kit/trend-line';
import { clearLabels } from '../kit/value-labels';
import { twinPlots } from './axes';
import type { MixedOptions } from './definition';
import { layoutHeading, type Heading } from './heading';
import { marksOf, type Marks } from './marks';
import { messages } from './messages';
import { sidesOf, type Side } from './sides';

export interface MixedLayout extends Omit<Marks, 'figures'> {
  size: Size;
  plots: Plot[];
  trendLines: TrendLine[];
  /** Beside each of two axes, the colours of its series. */
  strips: { box: Rect; color: string }[];
  signs: Heading['signs'];
  labels: Label[];
}

type View = Pick<WidgetViewProps<MixedOptions>, 'data' | 'options' | 'size' | 'theme'>;

export function layoutMixed(view: View): MixedLayout {
  const { options } = view;
  const result = options.showZeros ? view.data.main : withoutZeros(view.data.main);
  const grouping: GroupingColumn = result.groupings[0] ?? { member: '', title: '', categories: [] };
  const { sides, leftOut } = sidesOf(result, paintOf(view), options);
  const font = { size: options.fontSize };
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
    const marks = marksOf(view, { sides, side, plot, grouping });
    layout.bars.push(...marks.bars);
    layout.lines.push(...marks.lines);
    layout.targets.push(...marks.targets);
    figures.push(...marks.figures);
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
