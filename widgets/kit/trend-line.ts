import { mean, sum } from 'd3';
import { roundedValue } from './results';
import { bandCentre } from './category-axis';
import { messages } from './messages';
import type { Plot } from './plot';
import type { Point } from './scene';
import { totalAt, type Panel } from './series';

type Fit = [from: [at: number, value: number], to: [at: number, value: number]];

/** The least-squares line from the first value to the last. Gaps count for nothing. */
export function fitLine(values: (number | null)[]): Fit | undefined {
  const points = values.flatMap((y, x) => (y === null ? [] : [{ x, y }]));
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last || points.length < 3) return undefined;
  const [midX = 0, midY = 0] = [mean(points, ({ x }) => x), mean(points, ({ y }) => y)];
  const slope =
    sum(points, ({ x, y }) => (x - midX) * (y - midY)) / sum(points, ({ x }) => (x - midX) ** 2);
  const valueAt = (x: number): number => midY + slope * (x - midX);
  return [
    [first.x, valueAt(first.x)],
    [last.x, valueAt(last.x)],
  ];
}

export interface TrendLine {
  from: Point;
  to: Point;
  /** Left out, it is the text colour. */
  color?: string;
  /** A typed target is dotted, as a recorded one is. */
  dotted?: boolean;
}

interface Trends {
  /** With a caption that says what the lines are. */
  panel: Panel;
  /** What the value axis must also reach. */
  values: number[];
  on(plot: Plot): TrendLine[];
}

/** The trend lines, and a level line at a typed target. */
export function trendsOf(panel: Panel, stacked: boolean, wanted: boolean, target?: number): Trends {
  const trends = fittedTrends(panel, stacked, wanted);
  if (target === undefined) return trends;
  const caption = messages.withTarget(trends.panel.caption, roundedValue(target, panel.unit));
  return {
    panel: { ...panel, caption },
    values: [...trends.values, target],
    on(plot) {
      const { x, y, width, height } = plot.area;
      const at = plot.position(target);
      const line = plot.horizontal
        ? { from: { x: at, y }, to: { x: at, y: y + height } }
        : { from: { x, y: at }, to: { x: x + width, y: at } };
      return [...trends.on(plot), { ...line, dotted: true }];
    },
  };
}

/** One line for each series, or one for the total of a stack. */
function fittedTrends(panel: Panel, stacked: boolean, wanted: boolean): Trends {
  const series = wanted ? panel.series.filter(({ benchmark }) => !benchmark) : [];
  const totals = series[0]?.values.map((_, at) => totalAt(series, at)) ?? [];
  const fitted = stacked || series.length === 1 ? [{ values: totals, color: undefined }] : series;
  const fits = fitted.flatMap(({ values, color }) => {
    const fit = fitLine(values);
    return fit ? [{ fit, color }] : [];
  });
  return {
    panel: fits.length > 0 ? { ...panel, caption: messages.withTrend(panel.caption) } : panel,
    values: fits.flatMap(({ fit }) => fit.map(([, value]) => value)),
    on: ({ bands, position, horizontal }) => {
      const point = ([at, value]: Fit[0]): Point => {
        const [along, across] = [bandCentre(bands, at), position(value)];
        return horizontal ? { x: across, y: along } : { x: along, y: across };
      };
      return fits.map(({ fit, color }) => ({ from: point(fit[0]), to: point(fit[1]), color }));
    },
  };
}
