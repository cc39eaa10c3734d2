import {
  arrangementAt,
  bindSlots,
  currentOptions,
  groupingsOf,
  inReadingOrder,
  isTimeGrouping,
  resolveRange,
  withGroupings,
  withoutFigureFilters,
  type Grouping,
  type Options,
  type Query,
  type QueryResult,
  type WidgetDefinition,
} from 'tessera-esg/registry';
import { EVERYONE, queriesInScope, type Pick, type QueryScope } from '../../../contract/scope';
import type { Showing } from '../../../contract/subscriptions';
import type { View, ViewChart } from '../../../contract/views';
import type { Actor } from '../../platform/actor';
import { Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { calendarOf } from '../accounts';
import { asDashboardReader, runQuery } from '../query';
import { messages } from './messages';

/** A view as one person sees it, on some dates and filters. */
export interface Sight {
  services: Services;
  actor: Actor;
  view: View;
  showing: Showing;
  signal?: AbortSignal;
}

/** What the page asks for a chart. */
export interface Asked {
  widget: WidgetDefinition;
  options: Options;
  queries: Record<string, Query> & { main: Query };
}

export function ask({ services, actor, signal }: Sight, query: Query): Promise<QueryResult> {
  return runQuery(services, asDashboardReader(actor), query, signal);
}

export function scopeOf({ services, actor, view, showing }: Sight): QueryScope {
  const picks = new Map<string, Pick[]>();
  for (const { tag = EVERYONE, ...pick } of showing.filters) {
    picks.set(tag, [...(picks.get(tag) ?? []), pick]);
  }
  const choice = showing.dateRange;
  const dates = resolveRange(choice, calendarOf(services, actor)) ?? null;
  const fixed = view.filters.map(({ filter }) => filter);
  return { range: { choice, dates, grouping: 'auto' }, fixed, picks };
}

/** Undefined for a widget that shows no figures. Refuses one that the page cannot draw either. */
export function askedBy(sight: Sight, chart: ViewChart): Asked | undefined {
  const widget = sight.services.registry.get(chart.chartType);
  if (!widget) throw new Refusal(messages.undrawable);
  if (widget.picks || !bindSlots(widget.slots, chart.query).complete) return undefined;
  try {
    const options = currentOptions(widget, chart);
    const scope = { ...scopeOf(sight), chartKey: chart.key };
    const { main, ...others } = queriesInScope(widget, chart.query, options, scope);
    return main && { widget, options, queries: { ...others, main } };
  } catch {
    throw new Refusal(messages.undrawable);
  }
}

export function chartsInOrder({ viewCharts, columns }: View): ViewChart[] {
  const charts = Object.fromEntries(viewCharts.map((chart) => [chart.key, chart]));
  const boxes = inReadingOrder(Object.entries(arrangementAt(charts, 'lg', columns)));
  return boxes.flatMap(([key]) => charts[key] ?? []);
}

/** A chart of sites over time is about its sites, so names come before dates. */
export function leadingGrouping(query: Query): Grouping | undefined {
  const groupings = groupingsOf(query);
  return groupings.find((each) => !isTimeGrouping(each)) ?? groupings[0];
}

/** The same figures by one grouping, with none left out for the sake of the drawing. */
export function onlyBy({ limit, offset, ...query }: Query, grouping: Grouping): Query {
  return withGroupings(withoutFigureFilters(query), [grouping]);
}

/** A total is never a share, and nor are the parts of a split chart once they are put together. */
export function asAmounts(options: Options): Options {
  return { ...options, unitType: undefined };
}

export const isSplit = (query: Query): boolean => groupingsOf(query).length > 1;
