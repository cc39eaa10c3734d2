import { bindSlots, currentOptions, type DateRange, type Query } from 'tessera-esg/registry';
import type { PlacedWidget, WidgetResults } from '../../../contract/report-content';
import { reportMessages as messages } from '../../../contract/reports';
import { NO_PICKS, queriesInScope } from '../../../contract/scope';
import { Refusal } from '../../platform/errors';
import { runQuery } from '../query';
import type { Asker } from '../report-figures';

/** What a dashboard on these dates would ask for the chart, or undefined if it could not draw it. */
function queriesFor(
  { services }: Asker,
  { chart, filters }: PlacedWidget,
  dates: DateRange,
): Record<string, Query> | undefined {
  const widget = services.registry.get(chart.chartType);
  if (!widget || !bindSlots(widget.slots, chart.query).complete) return undefined;
  const range = { choice: dates, dates, grouping: 'auto' } as const;
  try {
    const scope = { range, fixed: filters, picks: NO_PICKS };
    return queriesInScope(widget, chart.query, currentOptions(widget, chart), scope);
  } catch {
    return undefined;
  }
}

export async function resultsOf(
  asker: Asker,
  placed: PlacedWidget,
  dates: DateRange,
): Promise<WidgetResults> {
  const queries = queriesFor(asker, placed, dates);
  if (!queries) return { error: messages.undrawable };
  try {
    const results = await Promise.all(
      Object.entries(queries).map(
        async ([name, query]) =>
          [name, await runQuery(asker.services, asker.actor, query, asker.signal)] as const,
      ),
    );
    return { queries, results: Object.fromEntries(results) };
  } catch (error) {
    if (error instanceof Refusal) return { error: error.message };
    throw error;
  }
}
