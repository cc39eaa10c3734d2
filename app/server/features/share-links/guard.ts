import {
  ALL_TIME,
  bindSlots,
  currentOptions,
  DEFAULT_RANGE,
  groupingsOf,
  isIsoDate,
  isTimeGrouping,
  memberOf,
  resolveRange,
  type Calendar,
  type Filter,
  type Query,
  type RangeChoice,
  type Registry,
} from 'tessera-esg/registry';
import { NO_PICKS, queriesInScope, type ShownRange } from '../../../contract/scope';
import type { Showing } from '../../../contract/share-links';
import { sameMember, sameValue } from '../../../contract/suggestions';
import type { Dashboard } from '../../../contract/views';

// A link answers a query only if it is one that the view's widgets ask, narrowed no further than
// the page itself can narrow it.

function askedBy(content: Dashboard, range: ShownRange, registry: Registry): Query[] {
  const scope = { range, fixed: content.filters.map(({ filter }) => filter), picks: NO_PICKS };
  return content.viewCharts.flatMap((chart) => {
    const widget = registry.get(chart.chartType);
    if (!widget || !bindSlots(widget.slots, chart.query).complete) return [];
    try {
      return Object.values(
        queriesInScope(widget, chart.query, currentOptions(widget, chart), scope),
      );
    } catch {
      // The page cannot draw it either, and so asks nothing.
      return [];
    }
  });
}

function membersOf(filter: Filter): string[] {
  if ('member' in filter) return [filter.member];
  return ('and' in filter ? filter.and : filter.or).flatMap(membersOf);
}

/** "Split by unit" adds these, by unit alone or by unit and indicator. */
function splitsByUnit(filter: Filter): boolean {
  return ['esg.unit', 'esg.unit esg.kpi'].includes(membersOf(filter).join(' '));
}

function keepsFilters(
  own: Query,
  { filters = [] }: Query,
  mayAdd: (filter: Filter) => boolean,
): boolean {
  const has = (all: Filter[], filter: Filter): boolean =>
    all.some((each) => sameValue(each, filter));
  const required = own.filters ?? [];
  return (
    required.every((filter) => has(filters, filter)) &&
    filters.every((filter) => has(required, filter) || mayAdd(filter))
  );
}

const rangesOf = ({ timeDimensions = [] }: Query): RangeChoice[] =>
  timeDimensions.flatMap(({ dateRange }) => (dateRange ? [dateRange] : []));

/** A chart that has dates of its own stays within them. */
function keepsDates(own: Query, asked: Query): boolean {
  const [[limit], [dates, ...more]] = [rangesOf(own), rangesOf(asked)];
  if (limit === undefined || sameValue(rangesOf(own), rangesOf(asked))) return true;
  if (!Array.isArray(limit) || !Array.isArray(dates) || more.length > 0) return false;
  return dates.every(isIsoDate) && dates[0] >= limit[0] && dates[1] <= limit[1];
}

/** All of a query but its filters, its dates and how finely it groups them. */
function apartFromDates(query: Query): unknown {
  const { filters, timeDimensions, dimensions, order, ...rest } = query;
  const groupings = groupingsOf(query).map((each) => (isTimeGrouping(each) ? 'dates' : each));
  const sorts = order?.filter(([key]) => typeof key === 'number' || !isTimeGrouping(key));
  return [rest, [...new Set(groupings)], sorts ?? []];
}

export function queryGuard(
  content: Dashboard,
  { dateRange: choice = DEFAULT_RANGE, grouping, explorable }: Showing,
  calendar: Calendar,
  registry: Registry,
): (query: Query) => boolean {
  if (!explorable) {
    const dates = resolveRange(choice, calendar) ?? null;
    const own = askedBy(content, { choice, dates, grouping }, registry);
    return (asked) =>
      own.some(
        (query) =>
          sameValue({ ...query, filters: undefined }, { ...asked, filters: undefined }) &&
          keepsFilters(query, asked, splitsByUnit),
      );
  }

  const own = (['auto', 'none'] as const).flatMap((each) =>
    askedBy(content, { choice: ALL_TIME, dates: null, grouping: each }, registry),
  );
  const shown = own.flatMap((query) => groupingsOf(query).map(memberOf));
  const isShown = (member: string): boolean =>
    isTimeGrouping(member) || shown.some((each) => sameMember(each, member));
  const mayAdd = (filter: Filter): boolean =>
    splitsByUnit(filter) || membersOf(filter).every(isShown);
  return (asked) =>
    own.some(
      (query) =>
        sameValue(apartFromDates(query), apartFromDates(asked)) &&
        keepsDates(query, asked) &&
        keepsFilters(query, asked, mayAdd),
    );
}
