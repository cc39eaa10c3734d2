import type { Filter, FilterOperator, MemberFilter } from 'tessera-esg/registry';
import type { Indicator } from '../../../../contract/catalogue';
import { queryMessages as messages } from '../../../../contract/query';
import { Refusal } from '../../../platform/errors';
import { allOf, anyOf, inStreams, isIn, not, text } from '../sql';
import type { Names, Snapshot } from '../store/snapshot';
import { dayOfSeconds, periodWithin, RECORD_SECOND, secondsOfDay, touches } from './buckets';
import { findDimension, isDate, type Dimension } from './dimensions';
import { ALWAYS, DAY, overlap, readSpan, type Clock, type Span } from './spans';

/** Filters, ready for the engine. */
export interface Selection {
  conditions: string[];
  /** The dates that plain date filters leave. A period counts for its part within them. */
  span: Span;
  /** Date filters that leave no single span, as a condition on a second. */
  at?: (second: string) => string;
}

interface Context {
  snapshot: Snapshot;
  clock: Clock;
  ratio?: Indicator;
}

const OPPOSITES: Partial<Record<FilterOperator, FilterOperator>> = {
  notEquals: 'equals',
  notIn: 'in',
  notContains: 'contains',
  notStartsWith: 'startsWith',
  notEndsWith: 'endsWith',
  notSet: 'set',
  notInDateRange: 'inDateRange',
};

interface TextTest {
  sql(key: string, value: string): string;
  holds(label: string, value: string): boolean;
}

const search = (name: string, method: 'includes' | 'startsWith' | 'endsWith'): TextTest => ({
  sql: (key, value) => `${name}(lower(${key}), lower(${text(value)}))`,
  holds: (label, value) => label.toLowerCase()[method](value.toLowerCase()),
});
const compare = (sign: string, holds: TextTest['holds']): TextTest => ({
  sql: (key, value) => `${key} ${sign} ${text(value)}`,
  holds,
});
const SEARCHES: Partial<Record<FilterOperator, TextTest>> = {
  contains: search('contains', 'includes'),
  startsWith: search('starts_with', 'startsWith'),
  endsWith: search('ends_with', 'endsWith'),
};
const COMPARISONS: Partial<Record<FilterOperator, TextTest>> = {
  gt: compare('>', (a, b) => a > b),
  gte: compare('>=', (a, b) => a >= b),
  lt: compare('<', (a, b) => a < b),
  lte: compare('<=', (a, b) => a <= b),
};

export function leavesOf(filter: Filter): MemberFilter[] {
  if ('member' in filter) return [filter];
  return ('and' in filter ? filter.and : filter.or).flatMap(leavesOf);
}

/** The filters that must all hold, with `and` groups opened up. */
export function flatten(filters: Filter[]): Filter[] {
  return filters.flatMap((filter) => ('and' in filter ? flatten(filter.and) : [filter]));
}

export function select(filters: Filter[], context: Context): Selection {
  const conditions: string[] = [];
  const spans = [ALWAYS];
  const dated: Filter[] = [];
  for (const filter of flatten(filters)) {
    const span = 'member' in filter && isDate(filter.member) && plainSpan(filter, context.clock);
    if (span) spans.push(span);
    else if (leavesOf(filter).some(({ member }) => isDate(member))) dated.push(filter);
    else conditions.push(condition(filter, context, RECORD_SECOND));
  }
  const span = overlap(...spans);
  if (dated.length === 0) return { conditions, span };
  const at = (second: string): string => condition({ and: dated }, context, second);
  return { conditions: [...conditions, passes(at, ALWAYS)], span, at };
}

/** Holds for the records that have some part in the range, on a day that the date filters pass. */
export function inRange({ span, at }: Selection, range: Span): string[] {
  const both = overlap(range, span);
  return [...touches(both), ...(at && both.from < both.until ? [passes(at, both)] : [])];
}

function passes(at: (second: string) => string, span: Span): string {
  const { opens, closes } = periodWithin(span);
  return `CASE WHEN last_date > date THEN ${secondsKept(at, opens, closes)} > 0 ELSE ${at(RECORD_SECOND)} END`;
}

/** How much of the time between two seconds falls on days that pass. */
export function secondsKept(at: (second: string) => string, from: string, until: string): string {
  const days = `range(${secondsOfDay(dayOfSeconds(from))}, ${until}, ${DAY})`;
  const part = `least(midnight + ${DAY}, ${until}) - greatest(midnight, ${from})`;
  return `CAST(list_sum(list_transform(${days},
    lambda midnight: CASE WHEN ${at('midnight')} THEN ${part} ELSE 0 END)) AS BIGINT)`;
}

function condition(filter: Filter, context: Context, second: string): string {
  if ('and' in filter) return allOf(filter.and.map((one) => condition(one, context, second)));
  if ('or' in filter) return anyOf(filter.or.map((one) => condition(one, context, second)));
  const opposite = OPPOSITES[filter.operator];
  if (filter.operator !== 'set' && opposite !== 'set' && !filter.values?.length) {
    throw new Refusal(messages.needsValues(filter.member, filter.operator));
  }
  const positive = { ...filter, operator: opposite ?? filter.operator };
  const holds = isDate(filter.member)
    ? dateCondition(positive, context.clock, second)
    : labelCondition(positive, findDimension(context.snapshot, filter.member), context.ratio);
  if (!holds) throw new Refusal(messages.badOperator(filter.member, filter.operator));
  return opposite ? not(holds) : holds;
}

export function labelConditions(filters: MemberFilter[], names: Names): string[] {
  return filters.map((one) => labelCondition(one, findDimension(names, one.member)) ?? 'false');
}

function labelCondition(
  { operator, values = [] }: MemberFilter,
  dimension: Dimension,
  ratio?: Indicator,
): string | undefined {
  const { entries, aliases } = dimension;
  const key = dimension.key(ratio);
  if (operator === 'set') return `${key} IS NOT NULL`;
  const texts = values.filter((value) => value !== null);
  const orNone = values.includes(null) ? [`${key} IS NULL`] : [];
  const idsWhere = (test: (entry: { value: string; label: string }) => boolean): number[] =>
    [...(entries ?? [])].flatMap(([id, entry]) => (test(entry) ? [Number(id)] : []));

  if (operator === 'equals' || operator === 'in') {
    if (dimension.streamsWith && !ratio)
      return anyOf([inStreams(dimension.streamsWith(texts)), ...orNone]);
    const wanted = new Set(texts);
    const keys: (string | number)[] = entries
      ? [
          ...idsWhere(({ value }) => wanted.has(value)),
          ...texts.flatMap((name) => aliases?.get(name) ?? []),
        ]
      : texts;
    const alternative = operator === 'equals' && dimension.alternative?.(ratio);
    return anyOf([
      isIn(key, [...new Set(keys)]),
      ...(alternative ? [isIn(alternative, texts)] : []),
      ...orNone,
    ]);
  }
  const searched = SEARCHES[operator];
  const test = searched ?? COMPARISONS[operator];
  if (!test) return undefined;
  const against = searched ? texts : texts.slice(0, 1);
  const matches = entries
    ? [
        isIn(
          key,
          idsWhere(({ value, label }) =>
            against.some((one) => test.holds(searched ? label : value, one)),
          ),
        ),
      ]
    : against.map((one) => test.sql(key, one));
  return anyOf([...matches, ...(searched ? orNone : [])]);
}

function dateCondition(filter: MemberFilter, clock: Clock, second: string): string | undefined {
  if (filter.operator === 'set') return 'true';
  const within = ({ from, until }: Span): string =>
    allOf([
      ...(Number.isFinite(from) ? [`${second} >= ${from}`] : []),
      ...(Number.isFinite(until) ? [`${second} < ${until}`] : []),
    ]);
  if (filter.operator === 'equals' || filter.operator === 'in') {
    return anyOf(
      (filter.values ?? []).flatMap((value) => (value ? within(readSpan(value, clock)) : [])),
    );
  }
  const span = plainSpan(filter, clock);
  return span && within(span);
}

function plainSpan(
  { member, operator, values = [] }: MemberFilter,
  clock: Clock,
): Span | undefined {
  const [first, last] = values;
  const read = (to?: string | null): Span => {
    if (!first) throw new Refusal(messages.needsValues(member, operator));
    return readSpan(to ? [first, to] : first, clock);
  };
  switch (operator) {
    case 'inDateRange':
      return read(last);
    case 'onTheDate':
      return read();
    case 'beforeDate':
    case 'lt':
      return { ...ALWAYS, until: read().from };
    case 'beforeOrOnDate':
    case 'lte':
      return { ...ALWAYS, until: read().until };
    case 'afterDate':
    case 'gt':
      return { ...ALWAYS, from: read().until };
    case 'afterOrOnDate':
    case 'gte':
      return { ...ALWAYS, from: read().from };
    default:
      return undefined;
  }
}
