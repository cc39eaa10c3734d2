import {
  currentOptions,
  type Chart,
  type Options,
  type WidgetDefinition,
} from 'tessera-esg/registry';

const checked = new WeakMap<Chart, Options>();

/** The chart's options for the widget of its type. Checking them is slow, so it is done once. */
export function optionsOf(widget: WidgetDefinition, chart: Chart): Options {
  const options = checked.get(chart) ?? currentOptions(widget, chart);
  checked.set(chart, options);
  return options;
}
