import {
  bindSlots,
  DATE,
  frameSchema,
  groupingsOf,
  memberOf,
  OVER_TIME,
  withFilters,
  withGroupings,
  type Filter,
  type FrameOptions,
  type Options,
  type Query,
  type WidgetDefinition,
} from 'tessera-esg/registry';
import type { LabelledFilter } from '../../../contract/views';
import type { ActiveRange } from '../date-range';
import { EVERYONE, picksOf, toFilters, type Picks } from './picks';

/** What a dashboard adds to each of its charts' queries. */
export interface Scope {
  range: ActiveRange;
  /** The dashboard's own, which every chart follows. */
  fixed: Filter[];
  /** The reader's. A chart may opt out of those for everyone, and listen to one tag. */
  picks: Picks;
}

export function frameOf(options: Options): FrameOptions {
  const frame = frameSchema.cast(options, { stripUnknown: true, assert: false });
  // Tags match whatever their case.
  const [parentTag = '', childTag = ''] = [frame.parentTag, frame.childTag].map((tag) =>
    String(tag).trim().toLowerCase(),
  );
  return { ...frame, parentTag, childTag };
}

/** What was picked among the categories of a widget that offers them as filters. */
export function ownPicks(
  widget: WidgetDefinition,
  query: Query,
  { parentTag }: FrameOptions,
  { picks }: Scope,
): LabelledFilter[] {
  const offered = widget.picks ? bindSlots(widget.slots, query).groupings : [];
  return offered.flatMap((grouping) => picksOf(picks.get(parentTag) ?? [], memberOf(grouping)));
}

/** A chart that names its own dates keeps them. */
export function scopedQuery(
  widget: WidgetDefinition,
  query: Query,
  frame: FrameOptions,
  scope: Scope,
): Query {
  const { range, fixed, picks } = scope;
  const own = ownPicks(widget, query, frame, scope);
  const tags = [
    ...(frame.filterSensitive ? [EVERYONE] : []),
    ...(frame.childTag ? [frame.childTag] : []),
  ];
  const chosen = tags.flatMap((tag) =>
    toFilters((picks.get(tag) ?? []).filter((pick) => !own.includes(pick))),
  );
  const grouped = range.grouping === 'none' ? withoutDates(widget, query) : query;
  const filtered = withFilters(grouped, [...fixed, ...chosen]);
  const dates = filtered.timeDimensions ?? [];
  if (frame.timeInsensitive || !range.dates || dates.some(({ dateRange }) => dateRange))
    return filtered;
  return { ...filtered, timeDimensions: [...dates, { dimension: DATE, dateRange: range.choice }] };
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
