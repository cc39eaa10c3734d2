import type { Layouts } from './layout';
import type { Query } from './query';
import { measureSlot, slotQuery } from './slots';
import type { Options, WidgetDefinition } from './widget';

/** One widget on a dashboard, as stored. */
export interface Chart {
  chartType: string;
  version: number;
  title: string;
  query: Query;
  options: Options;
  layouts: Layouts;
}

/** A chart's options at the widget's version, defaults filled in. Throws when they are invalid. */
export function currentOptions(
  widget: WidgetDefinition,
  chart: Pick<Chart, 'version' | 'options'>,
): Options {
  if (chart.version > widget.version) {
    throw new Error(`It was saved by a newer version of the ${widget.title} widget.`);
  }
  let { options } = chart;
  for (let version = chart.version; version < widget.version; version++) {
    options = widget.migrations?.[version]?.(options) ?? options;
  }
  return widget.options.validateSync(options, { stripUnknown: true });
}

/** Every query that a widget needs, by name. */
export function widgetQueries(
  widget: WidgetDefinition,
  query: Query,
  options: Options,
): Record<string, Query> {
  const main = slotQuery(widget.slots, query);
  return { ...(measureSlot(widget.slots) && { main }), ...widget.queries?.(main, options) };
}

/** The same data in another widget. Options that both understand carry over. */
export function withChartType(chart: Chart, widget: WidgetDefinition): Chart {
  const shared = Object.entries(chart.options).filter(
    ([name, value]) =>
      name in widget.options.fields && widget.options.isValidSync({ [name]: value }),
  );
  return {
    ...chart,
    chartType: widget.type,
    version: widget.version,
    options: Object.fromEntries(shared),
  };
}
