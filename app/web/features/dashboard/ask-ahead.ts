import type { QueryClient } from '@tanstack/react-query';
import { bindSlots } from 'tessera-esg/registry';
import { queriesInScope, type ShownRange } from '../../../contract/scope';
import type { Dashboard as Content } from '../../../contract/views';
import type { Services } from '../../ui/services';
import { optionsOf } from './chart-options';
import { scopeOf } from './scope';
import { picksAt } from './use-picks';
import { resultsQuery } from './use-results';

/** Asks what the charts will, before they render, so that the server works while the page does. */
export function askAhead(
  { registry, runQuery }: Services,
  cache: QueryClient,
  content: Content,
  range: ShownRange,
  search: URLSearchParams,
): void {
  const scope = scopeOf(content, range, picksAt(search));
  for (const chart of content.viewCharts) {
    const widget = registry.get(chart.chartType);
    if (!widget || !bindSlots(widget.slots, chart.query).complete) continue;
    try {
      const options = optionsOf(widget, chart);
      const own = { ...scope, chartKey: chart.key };
      const queries = queriesInScope(widget, chart.query, options, own);
      void cache.prefetchQuery({ ...resultsQuery(runQuery, queries), staleTime: Infinity });
    } catch {
      // Its card meets the same error, and shows it.
    }
  }
  runQuery.flush();
}
