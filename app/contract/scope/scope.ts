import {
  bindSlots,
  DATE,
  frameSchema,
  groupingsOf,
  isIsoDate,
  isTimeGrouping,
  memberOf,
  NAMED_RANGES,
  OVER_TIME,
  QUICK_RANGES,
  widgetQueries,
  withDates,
  withFilters,
  withGroupings,
  type DateRange,
  type Filter,
  type FrameOptions,
  type Granularity,
  type Options,
  type Query,
  type RangeChoice,
  type WidgetDefinition,
} from 'tessera-esg/registry';
import { isRatio } from '../calculations';
import { sameMember } from '../suggestions';
import type { LabelledFilter } from '../views';
import { dateFilter, datesOf, drilledInto, finerThan, isDatePick } from './marks';
import { EVERYONE, memberOfFilter, picksOf, toFilters, type Pick, type Picks } from './picks';

/** The dates that a dashboard is showing, and how it groups them. */
export interface ShownRange {
  choice: RangeChoice;
  /** Null for all time. */
  dates: DateRange | null;
  grouping: Granularity | 'auto' | 'none';
}

/** Whether the date-range selector could have made it. */
export function isRangeChoice(choice: RangeChoice): boolean {
  if (typeof choice !== 'string') return choice.every(isIsoDate) && choice[0] <= choice[1];
  return [...QUICK_RANGES, ...NAMED_RANGES].some(
    (name) => name.toLowerCase() === choice.toLowerCase(),
  );
}

/** As a dashboard's address has them: `last-quarter`, or `2024-01-01..2024-03-31`. */
export function writeDates(choice: RangeChoice): string {
  return typeof choice === 'string' ? choice.toLowerCase().replaceAll(' ', '-') : choice.join('..');
}

/** What a dashboard adds to each of its charts' queries. */
export interface QueryScope {
  range: ShownRange;
  /** The dashboard's own, which every chart follows. */
  fixed: Filter[];
  /** The reader's. A chart may opt out of those for everyone, and listen to one tag. */
  picks: Picks;
  /** The chart that this is for, where its marks can be picked. */
  chartKey?: string;
  /** The charts that do not follow the range. A date picked in one may lie outside it. */
  ownDated?: string[];
}

/** Casting is slow, and a card asks several times in each render. Options never change in place. */
const frames = new WeakMap<Options, FrameOptions>();

export function frameOf(options: Options): FrameOptions {
  const frame = frames.get(options) ?? castFrame(options);
  frames.set(options, frame);
  return frame;
}

function castFrame(options: Options): FrameOptions {
  const frame = frameSchema.cast(options, { stripUnknown: true, assert: false });
  // Tags match whatever their case.
  const [parentTag = '', childTag = ''] = [frame.parentTag, frame.childTag].map((tag) =>
    String(tag).trim().toLowerCase(),
  );
  return { ...frame, parentTag, childTag };
}

/** The categories of this chart's mark that filters the others. */
export function markPicks({ parentTag }: FrameOptions, { picks, chartKey }: QueryScope): Pick[] {
  return (picks.get(parentTag) ?? []).filter(({ from }) => from && from === chartKey);
}

/** What was picked among a widget's own categories, which does not narrow it. */
export function ownPicks(
  widget: WidgetDefinition,
  query: Query,
  frame: FrameOptions,
  scope: QueryScope,
): Pick[] {
  if (!widget.picks) return markPicks(frame, scope);
  const sent = scope.picks.get(frame.parentTag) ?? [];
  const { groupings } = bindSlots(widget.slots, query);
  return groupings.flatMap((grouping) => picksOf(sent, memberOf(grouping)));
}

const OF_INDICATORS = ['esg.kpi', 'esg.kpiCode', 'esg.source'];

/** A pick of what tells a ratio's sides apart would only turn it into 100%, or into nothing. */
export function canNarrow({ measures = [] }: Query, { filter }: LabelledFilter): boolean {
  const defining = measures
    .flatMap((one) => (isRatio(one) ? [one.numerator, one.denominator] : []))
    .flatMap((side) => {
      if (typeof side === 'string') return [];
      const own = (side.filters ?? []).map(memberOfFilter);
      const byIndicator =
        side.indicator !== undefined || own.some((one) => sameMember(one, 'esg.kpi'));
      return byIndicator ? [...own, ...OF_INDICATORS] : own;
    });
  return !defining.some((member) => sameMember(member, memberOfFilter(filter)));
}

export function followsRange(query: Query, frame: FrameOptions): boolean {
  return !frame.timeInsensitive && !ownDates(query);
}

/** The picks for the whole dashboard that a chart of figures does not follow. */
export function unheardPicks(
  query: Query,
  frame: FrameOptions,
  { picks, chartKey }: QueryScope,
): Pick[] {
  return (picks.get(EVERYONE) ?? []).filter(
    (pick) =>
      !(pick.from && pick.from === chartKey) && !(frame.filterSensitive && canNarrow(query, pick)),
  );
}

/** A chart that names its own dates, or ignores the dashboard's, also ignores picked dates. */
export function scopedQuery(
  widget: WidgetDefinition,
  query: Query,
  frame: FrameOptions,
  scope: QueryScope,
): Query {
  const { range, fixed, picks } = scope;
  const own = ownPicks(widget, query, frame, scope);
  const follows = followsRange(query, frame);
  const tags = [
    ...(frame.filterSensitive ? [EVERYONE] : []),
    ...(frame.childTag ? [frame.childTag] : []),
  ];
  const heard = tags.map((tag) =>
    (picks.get(tag) ?? []).filter((pick) => !own.includes(pick) && canNarrow(query, pick)),
  );
  const labels = heard.flatMap((each) => toFilters(each.filter((pick) => !isDatePick(pick))));
  const dates = follows ? heard.flatMap((each) => toFilters(each.filter(isDatePick))) : [];

  const grouped = range.grouping === 'none' ? withoutDates(widget, query) : query;
  const alike = frame.likeForLike ? { ...grouped, likeForLike: true } : grouped;
  const filtered = withFilters(alike, [...fixed, ...labels]);
  const elsewhere =
    dates.length > 0 &&
    heard.flat().some((pick) => isDatePick(pick) && scope.ownDated?.includes(pick.from ?? ''));
  const dated = follows && range.dates && !elsewhere ? withDates(filtered, range.choice) : filtered;
  const narrowed = dates.reduce((each, filter) => narrowedTo(each, filter, range), dated);
  const open = drilledInto(own);
  return open ? drilled(narrowed, open, range) : narrowed;
}

function ownDates({ timeDimensions = [] }: Query): RangeChoice | undefined {
  return timeDimensions.find(({ dateRange }) => dateRange)?.dateRange;
}

/** Picked dates become the range where they can: a filter would also empty the comparison. */
function narrowedTo(query: Query, filter: Filter, range: ShownRange): Query {
  const picked = datesOf({ filter });
  const choice = ownDates(query) ?? picked;
  const shown = choice === range.choice ? range.dates : choice;
  if (picked && Array.isArray(shown)) {
    const from = picked[0] > shown[0] ? picked[0] : shown[0];
    const to = picked[1] < shown[1] ? picked[1] : shown[1];
    if (from <= to) return withDates(query, [from, to]);
  }
  return withFilters(query, [filter]);
}

function drilled(query: Query, open: DateRange, range: ShownRange): Query {
  const finer = `${DATE}.${finerThan(open) ?? 'day'}`;
  const groupings = groupingsOf(query).map((each) => (isTimeGrouping(each) ? finer : each));
  return narrowedTo(withGroupings(query, [...new Set(groupings)]), dateFilter(open), range);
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
export function regrouped(query: Query, grouping: ShownRange['grouping']): Query {
  if (grouping === 'auto' || grouping === 'none') return query;
  const dimensions = query.dimensions?.map((each) =>
    each === OVER_TIME ? `${DATE}.${grouping}` : each,
  );
  return { ...query, dimensions };
}

/** Every query that a widget asks on a dashboard, by name. */
export function queriesInScope(
  widget: WidgetDefinition,
  query: Query,
  options: Options,
  scope: QueryScope,
): Record<string, Query> {
  const named = widgetQueries(widget, scopedQuery(widget, query, frameOf(options), scope), options);
  return Object.fromEntries(
    Object.entries(named).map(([name, each]) => [name, regrouped(each, scope.range.grouping)]),
  );
}
