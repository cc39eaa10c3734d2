import type { Filter, MemberFilter, SortDirection } from 'tessera-esg/registry';
import { queryMessages as messages } from '../../../../contract/query';
import { Refusal } from '../../../platform/errors';
import { Decimal } from '../plan/conversions';
import type { Plan } from '../plan/plan';
import { OTHER, type Axis } from './axes';
import type { Figure } from './figures';
import type { Key } from './tallies';

export interface TableRow {
  keys: Key[];
  /** For each measure, unless it has no records here. */
  figures: (Figure | undefined)[];
}

export type Compare<T> = (a: T, b: T) => number;

const collator = new Intl.Collator('en', { numeric: true });
const signOf = (direction: SortDirection): number => (direction === 'asc' ? 1 : -1);

export function inTurn<T>(compares: Compare<T>[]): Compare<T> {
  return (a, b) => {
    for (const compare of compares) {
      const order = compare(a, b);
      if (order !== 0) return order;
    }
    return 0;
  };
}

export const otherLast: Compare<Key> = (a, b) => Number(a === OTHER) - Number(b === OTHER);

/** Those with no value go last either way. */
export function bySize<T>(
  figureOf: (item: T) => Figure | undefined,
  direction: SortDirection,
): Compare<T> {
  return (a, b) => {
    const [first, second] = [figureOf(a)?.value ?? null, figureOf(b)?.value ?? null];
    if (first === null || second === null) return Number(first === null) - Number(second === null);
    return (first - second) * signOf(direction);
  };
}

/** Dates in time, and labels as a person would list them, with none and Other last. */
export function byLabel(axis: Axis, direction: SortDirection = 'asc'): Compare<Key> {
  const sign = signOf(direction);
  if ('buckets' in axis) return (a, b) => (Number(a) - Number(b)) * sign;
  return inTurn([
    otherLast,
    (a, b) => Number(a === null) - Number(b === null),
    (a, b) =>
      a === b ? 0 : sign * collator.compare(axis.category(a).label, axis.category(b).label),
    (a, b) => (a === b ? 0 : String(a) < String(b) ? -sign : sign),
  ]);
}

/** As asked; else by time and then size; else, with no measures, by label. */
export function sortRows(rows: TableRow[], plan: Plan, axes: Axis[]): TableRow[] {
  const onKey =
    (at: number, compare: Compare<Key>): Compare<TableRow> =>
    (a, b) =>
      compare(a.keys[at] ?? null, b.keys[at] ?? null);
  const onMeasure = (at: number, direction: SortDirection): Compare<TableRow>[] => [
    ...axes.map((_, column) => onKey(column, otherLast)),
    bySize(({ figures }) => figures[at], direction),
  ];
  const labels = axes.map((axis, at) => onKey(at, byLabel(axis)));
  const asked = plan.order.flatMap((sort) => {
    if ('measure' in sort) return onMeasure(sort.measure, sort.direction);
    const axis = axes[sort.grouping];
    return axis ? [onKey(sort.grouping, byLabel(axis, sort.direction))] : [];
  });
  const times = axes.flatMap((axis, at) => ('buckets' in axis ? [onKey(at, byLabel(axis))] : []));
  return rows.sort(
    inTurn([...asked, ...times, ...(plan.shown > 0 ? onMeasure(0, 'desc') : []), ...labels]),
  );
}

/** A filter on measures, as a test of a row. */
export function rowTest(filter: Filter, positions: Plan['positions']): (row: TableRow) => boolean {
  if ('member' in filter) {
    const [test, at = 0] = [figureTest(filter), positions.get(filter.member)];
    return ({ figures }) => test(figures[at]?.exact ?? null);
  }
  const tests = ('and' in filter ? filter.and : filter.or).map((one) => rowTest(one, positions));
  return (row) => tests['and' in filter ? 'every' : 'some']((test) => test(row));
}

function figureTest({
  member,
  operator,
  values = [],
}: MemberFilter): (value: Figure['exact']) => boolean {
  if (operator === 'set' || operator === 'notSet')
    return (value) => (value !== null) === (operator === 'set');
  const numbers = values.flatMap((written) => {
    if (written === null) return [];
    if (/^-?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,3})?$/i.test(written)) return [Decimal(written)];
    throw new Refusal(messages.needsNumber(member, written));
  });
  const [first] = numbers;
  const needsValues = new Refusal(messages.needsValues(member, operator));
  if (values.length === 0) throw needsValues;
  const isListed = (value: Figure['exact']): boolean =>
    value === null ? values.includes(null) : numbers.some((one) => value.eq(one));
  switch (operator) {
    case 'equals':
    case 'in':
      return isListed;
    case 'notEquals':
    case 'notIn':
      return (value) => !isListed(value);
    case 'gt':
    case 'gte':
    case 'lt':
    case 'lte':
      if (!first) throw needsValues;
      return (value) => value?.[operator](first) ?? false;
    default:
      throw new Refusal(messages.badOperator(member, operator));
  }
}
