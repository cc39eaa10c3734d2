import { BREAKPOINTS, currentOptions, type Chart, type Registry } from 'tessera-esg/registry';
import { sameValue } from '../../../contract/suggestions';
import { viewMessages as messages, type Dashboard } from '../../../contract/views';
import { messageOf, Refusal } from '../../platform/errors';

/** A dashboard as the database holds it. A change to this shape raises `format`. */
interface StoredDashboard extends Omit<Dashboard, 'viewCharts'> {
  format: 1;
  charts: Record<string, Chart>;
}

export function toDocument({
  viewCharts,
  columns,
  dateRange,
  filters,
  filterBy,
}: Dashboard): string {
  const charts = Object.fromEntries(
    viewCharts.map(({ key, chartType, version, title, query, options, layouts }) => [
      key,
      { chartType, version, title, query, options, layouts },
    ]),
  );
  const stored: StoredDashboard = { format: 1, columns, dateRange, filters, filterBy, charts };
  return JSON.stringify(stored);
}

export function fromDocument(document: string): Dashboard {
  const { columns, dateRange, filters, filterBy, charts }: StoredDashboard = JSON.parse(document);
  const viewCharts = Object.entries(charts).map(([key, chart]) => ({ key, ...chart }));
  return { columns, dateRange, filters, filterBy, viewCharts };
}

const settingsOf = ({ chartType, version, options }: Chart): unknown => [
  chartType,
  version,
  options,
];

/**
 * A chart is kept as it came if its widget is missing or older than it, or if its options are as
 * they were stored: a widget that has since grown stricter must not lock the dashboard.
 */
export function checkDashboard(
  { viewCharts, columns }: Dashboard,
  registry: Registry,
  stored: Dashboard['viewCharts'] = [],
): void {
  const repeats = (names: string[]): boolean => new Set(names).size < names.length;
  if (repeats(viewCharts.map(({ key }) => key))) throw new Refusal(messages.chartKeyTaken);
  if (repeats(viewCharts.map(({ title }) => title.toLowerCase()))) {
    throw new Refusal(messages.chartTitleTaken);
  }
  for (const chart of viewCharts) {
    for (const breakpoint of BREAKPOINTS) {
      const box = chart.layouts[breakpoint];
      if (box && box.x + box.w > columns[breakpoint]) {
        throw new Refusal(messages.outsideGrid(chart.title, breakpoint));
      }
    }
    const before = stored.find(({ key }) => key === chart.key);
    if (before && sameValue(settingsOf(before), settingsOf(chart))) continue;
    const widget = registry.get(chart.chartType);
    try {
      if (widget && chart.version <= widget.version) currentOptions(widget, chart);
    } catch (error) {
      throw new Refusal(messages.badOptions(chart.title, messageOf(error)));
    }
  }
}
