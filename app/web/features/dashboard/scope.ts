import {
  bindSlots,
  DATE,
  frameSchema,
  groupingsOf,
  OVER_TIME,
  withFilters,
  withGroupings,
  type Filter,
  type FrameOptions,
  type Options,
  type Query,
  type WidgetDefinition,
} from 'tessera-esg/registry';
import type { ActiveRange } from '../date-range';

/** What a dashboard adds to each of its charts' queries. */
export interface Scope {
  range: ActiveRange;
  /** The dashboard's own, which every chart follows. */
  fixed: Filter[];
  /** The reader's, which a chart may opt out of. */
  chosen: Filter[];
}

export function frameOf(options: Options): FrameOptions {
  return frameSchema.cast(options, { stripUnknown: true, assert: false });
}

/** A chart that names its own dates keeps them. */
export function scopedQuery(
  widget: WidgetDefinition,
  query: Query,
  frame: FrameOptions,
  { range, fixed, chosen }: Scope,
): Query {
  const grouped = range.grouping === 'none' ? withoutDates(widget, query) : query;
  const filtered = withFilters(grouped, frame.filterSensitive ? [...fixed, ...chosen] : fixed);
  const own = filtered.timeDimensions ?? [];
  if (frame.timeInsensitive || !range.dates || own.some(({ dateRange }) => dateRange))
    return filtered;
  return { ...filtered, timeDimensions: [...own, { dimension: DATE, dateRange: range.choice }] };
}

/** A widget that cannot do without its dates keeps them. */
function withoutDates(widget: WidgetDefinition, query: Query): Query {
  const undated = withGroupings(
    query,
    groupingsOf(query).filter((each) => each !== OVER_TIME),
  );
  return bindSlots(widget.slots, undated).complete ? undated : query;
}

/** Groups the dates that follow the range as the reader chose. */
export function regrouped(query: Query, grouping: ActiveRange['grouping']): Query {
  if (grouping === 'auto' || grouping === 'none') return query;
  const dimensions = query.dimensions?.map((each) =>
    each === OVER_TIME ? `${DATE}.${grouping}` : each,
  );
  return { ...query, dimensions };
}
