import {
  comparedRanges,
  FIGURE,
  formatRange,
  GRANULARITIES,
  groupingsOf,
  isTimeGrouping,
  isTimeZone,
  memberOf,
  type DateRange,
  type Filter,
  type Granularity,
  type Grouping,
  type Measure,
  type Query,
  type SortDirection,
} from 'tessera-esg/registry';
import { queryMessages as messages } from '../../../../contract/query';
import type { Actor } from '../../../platform/actor';
import { Refusal } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { calendarOf } from '../../accounts';
import type { Snapshot } from '../store/snapshot';
import { findDimension, isDate, nameOf, type Dimension } from './dimensions';
import { asEarlier, lagOf } from './earlier';
import { flatten, leavesOf } from './filters';
import { measuresIn, planMeasure, type MeasureMember, type PlannedMeasure } from './measures';
import {
  ALWAYS,
  datesOf,
  isBounded,
  overlap,
  readSpan,
  spanOf,
  type Clock,
  type Span,
} from './spans';

export type PlannedGrouping =
  | { member: string; granularity: Granularity | 'auto' }
  | { member: string; dimension: Dimension; top?: number; other: boolean; smallest?: boolean };

export type Sort = { direction: SortDirection } & ({ measure: number } | { grouping: number });

/** A query with its names looked up and its dates resolved. Every refusal of one is raised here. */
export interface Plan {
  /** Those asked for, then any that only a filter or the order needs. Never empty. */
  measures: PlannedMeasure[];
  /** How many were asked for. */
  shown: number;
  groupings: PlannedGrouping[];
  range: Span;
  previous?: Span;
  /** Filters on measures, which apply to the rows. */
  having: Filter[];
  /** The position in `measures` of each member that `having` names. */
  positions: Map<string, number>;
  order: Sort[];
  /** Where quarters and years start, as `MM-DD`. */
  yearStart: string;
  today: string;
}

/** Each is the records whose Segment starts with its name. */
export const SEGMENTS = ['environment', 'social', 'governance'];

export function clockOf(
  services: Services,
  actor: Actor,
  timeZone = actor.organisation.timeZone,
): Clock {
  if (!isTimeZone(timeZone)) throw new Refusal(messages.badTimeZone(timeZone));
  return {
    ...calendarOf(services, { ...actor, organisation: { ...actor.organisation, timeZone } }),
    time: services.now().toLocaleTimeString('sv-SE', { timeZone }),
  };
}

/** `until` is the last day that a comparison covers, if that is not today. */
export function planQuery(query: Query, snapshot: Snapshot, clock: Clock, until?: string): Plan {
  const groupings = groupingsOf(query).map((grouping) => planGrouping(grouping, snapshot));
  const asked = query.measures ?? [];
  const { filters, having } = splitFilters(query, measuresIn(snapshot));
  const dates = planDates(query, clock, until);
  const measures = asked.map((measure) => {
    const planned = planMeasure(measure, { snapshot, clock, filters });
    if (!isEarlier(measure)) return planned;
    const { range, previous } = dates;
    const when = previous ? formatRange(datesOf(previous)) : messages.earlier;
    // Where there is only one, its dates say enough, and fit a column's heading.
    const title = asked.filter(isEarlier).length > 1 ? `${planned.title}, ${when}` : when;
    return asEarlier({ ...planned, title }, previous && lagOf(range, previous));
  });

  const positions = new Map<string, number>([[FIGURE, 0]]);
  const positionOf = (member: string): number => {
    const found = asked.findIndex(
      (one) =>
        one === member || (typeof one !== 'string' && 'member' in one && one.member === member),
    );
    const position =
      positions.get(member) ??
      (found >= 0 ? found : measures.push(planMeasure(member, { snapshot, clock, filters })) - 1);
    positions.set(member, position);
    return position;
  };
  if (measures.length === 0) positionOf(`${snapshot.cube?.name ?? 'esg'}.count`);
  for (const { member } of having.flatMap(leavesOf)) positionOf(member);

  const order = (query.order ?? []).flatMap(([key, direction]): Sort[] => {
    if (typeof key === 'number') {
      if (key >= asked.length) throw new Refusal(messages.badOrder(key));
      return [{ measure: key, direction }];
    }
    if (measuresIn(snapshot).has(key)) return [{ measure: positionOf(key), direction }];
    const exact = groupings.findIndex(({ member }) => nameOf(member) === nameOf(key));
    if (exact >= 0) return [{ grouping: exact, direction }];
    if (!isTimeGrouping(key)) throw new Refusal(messages.badOrder(key));
    // Cube's clients sort by the date even when it only filters.
    const grouping = groupings.findIndex((one) => 'granularity' in one);
    return grouping >= 0 ? [{ grouping, direction }] : [];
  });

  const yearStart = query.fiscal ? clock.fiscalYearStart : '01-01';
  return {
    measures,
    shown: asked.length,
    groupings,
    ...dates,
    having,
    positions,
    order,
    yearStart,
    today: clock.today,
  };
}

const isEarlier = (measure: Measure): boolean =>
  typeof measure !== 'string' && measure.earlier === true;

function planGrouping(grouping: Grouping, snapshot: Snapshot): PlannedGrouping {
  const member = memberOf(grouping);
  const [name, interval = 'day', ...rest] = nameOf(member)?.split('.') ?? [];
  const granularity = [...GRANULARITIES, 'auto' as const].find((one) => one === interval);
  if (name === 'date' && granularity && rest.length === 0) {
    if (typeof grouping !== 'string') throw new Refusal(messages.topOfDates);
    return { member, granularity };
  }
  const { top, other = true, smallest } = typeof grouping === 'string' ? {} : grouping;
  return { member, dimension: findDimension(snapshot, member), top, other, smallest };
}

function planDates(query: Query, clock: Clock, until?: string): Pick<Plan, 'range' | 'previous'> {
  const spans = (query.timeDimensions ?? []).map(({ dimension, dateRange }) => {
    if (!isDate(dimension)) throw new Refusal(messages.notADate(dimension));
    return dateRange === undefined ? ALWAYS : readSpan(dateRange, clock);
  });
  const range = overlap(ALWAYS, ...spans);
  if (!query.compare || !isBounded(range) || range.until <= range.from) return { range };
  if (Array.isArray(query.compare))
    return { range, previous: readComparison(query.compare, clock) };
  const { current, previous } = comparedRanges(datesOf(range), query.compare, clock.today, until);
  return { range: overlap(range, spanOf(current)), previous: spanOf(previous) };
}

function readComparison(dates: DateRange, clock: Clock): Span {
  const span = readSpan(dates, clock);
  if (!isBounded(span)) throw new Refusal(messages.badDate(dates.join(' to ')));
  return span;
}

/** The dates in which a measure's records count. */
export function rangeOf({ earlier }: PlannedMeasure, { range }: Plan): Span {
  return earlier ? ALWAYS : range;
}

function splitFilters(
  query: Query,
  measures: Map<string, MeasureMember>,
): { filters: Filter[]; having: Filter[] } {
  const having: Filter[] = [];
  const filters = (query.segments ?? []).map((member): Filter => {
    const name = nameOf(member) ?? '';
    if (!SEGMENTS.includes(name)) throw new Refusal(messages.noSegment(member));
    return { member: 'esg.segment', operator: 'startsWith', values: [name] };
  });
  for (const filter of flatten(query.filters ?? [])) {
    if ('member' in filter && filter.operator === 'measureFilter') {
      const measure = measures.get(filter.member);
      if (!measure) throw new Refusal(messages.noMeasure(filter.member));
      filters.push(...(measure.filters ?? []));
      continue;
    }
    const onMeasures = leavesOf(filter).map(
      ({ member }) => member === FIGURE || measures.has(member),
    );
    if (onMeasures.includes(true) && onMeasures.includes(false))
      throw new Refusal(messages.mixedGroup);
    (onMeasures.includes(true) ? having : filters).push(filter);
  }
  return { filters, having };
}
