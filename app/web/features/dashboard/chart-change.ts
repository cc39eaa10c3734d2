import { withChartType, type Chart, type Registry, type WidgetEvent } from 'tessera-esg/registry';

export type ChartChange = Extract<WidgetEvent, { type: 'changeOptions' | 'changeType' }>;

/** The chart after a change that its own view asked for. */
export function changedChart<Own extends Chart>(
  registry: Registry,
  chart: Own,
  change: ChartChange,
): Own {
  if (change.type === 'changeOptions')
    return { ...chart, options: { ...chart.options, ...change.options } };
  const widget = registry.get(change.chartType);
  return widget ? { ...chart, ...withChartType(chart, widget) } : chart;
}
