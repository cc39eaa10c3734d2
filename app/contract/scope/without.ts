import { arrangementAt, inReadingOrder, reflow, type Box } from 'tessera-esg/registry';
import type { Dashboard, ViewChart } from '../views';

export const hasFigures = ({ query }: ViewChart): boolean => Boolean(query.measures?.length);

/**
 * A dashboard without these charts. A heading goes when all the figures under it have gone, and
 * the rest widen to fill their rows.
 */
export function without<Content extends Dashboard>(content: Content, keys: string[]): Content {
  if (keys.length === 0) return content;
  const { viewCharts, columns } = content;
  const charts = Object.fromEntries(viewCharts.map((chart) => [chart.key, chart]));
  const boxes = inReadingOrder(Object.entries(arrangementAt(charts, 'lg', columns)));
  const figures = new Set(viewCharts.filter(hasFigures).map(({ key }) => key));
  const isHeading = ([key, { w }]: [string, Box]): boolean => !figures.has(key) && w === columns.lg;

  const left = boxes.filter((entry, at) => {
    if (!isHeading(entry)) return !keys.includes(entry[0]);
    const next = boxes.findIndex((other, position) => position > at && isHeading(other));
    const under = boxes.slice(at + 1, next < 0 ? undefined : next);
    return under.length === 0 || under.some(([key]) => !keys.includes(key));
  });
  const lg = new Map(reflow(left, columns.lg));
  return {
    ...content,
    viewCharts: viewCharts
      .filter(({ key }) => lg.has(key))
      .map((chart) => ({ ...chart, layouts: { ...chart.layouts, lg: lg.get(chart.key) } })),
  };
}
