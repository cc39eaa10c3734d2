import type { Category, Filter } from 'tessera-esg/registry';
import type { Indicator } from '../../../../contract/catalogue';
import { queryMessages as messages } from '../../../../contract/query';
import type { Buckets } from '../plan/buckets';
import { kindOf, unitsOfKind } from '../plan/conversions';
import { describeKey, type Dimension } from '../plan/dimensions';
import { DAY, datesOf, momentOf, momentsOf } from '../plan/spans';
import { anyOf, byStream, isIn } from '../sql';
import type { Stream } from '../store/snapshot';
import type { Key } from './tallies';

/** A grouping as the engine runs it. */
export type Axis = TimeAxis | LabelAxis;

interface TimeAxis {
  member: string;
  title: string;
  buckets: Buckets;
  category(key: Key): Category;
}

export interface LabelAxis {
  member: string;
  title: string;
  key(ratio?: Indicator): string;
  category(key: Key): Category;
  /** The values that a filter must list to select a key's records. */
  valuesOf(key: Key): (string | null)[];
}

/** The key of Other. No label is empty. */
export const OTHER = '';

export function timeAxis(member: string, buckets: Buckets): Axis {
  const date = member.split('.').slice(0, 2).join('.');
  return {
    member,
    title: 'Date',
    buckets,
    category(key) {
      const span = buckets.spanOf(Number(key));
      const values = span.until - span.from < DAY ? momentsOf(span) : datesOf(span);
      return {
        value: momentOf(span.from),
        label: buckets.label(Number(key)),
        filter: { member: date, operator: 'inDateRange', values },
      };
    },
  };
}

export function oneOf(member: string, values: (string | null)[]): Filter {
  if (values.every((value) => value === null)) return { member, operator: 'notSet' };
  // `equals` on a code would also match the standard code behind another one.
  return { member, operator: member.endsWith('.kpiCode') ? 'in' : 'equals', values };
}

export function labelAxis(member: string, dimension: Dimension): LabelAxis {
  return {
    member,
    title: dimension.title,
    key: dimension.key,
    valuesOf: (key) => [describeKey(dimension, key).value],
    category(key) {
      const { value, label } = describeKey(dimension, key);
      return { value, label, filter: oneOf(member, [value]) };
    },
  };
}

/** Units of one kind go together, under the unit that the kind is shown in. */
export function unitAxis(
  { member, title }: LabelAxis,
  streams: Stream[],
  shownIn: Map<string, string | null>,
): LabelAxis {
  const shown = (unit: string | null): string | null => shownIn.get(kindOf(unit)) ?? unit;
  const valuesOf = (key: Key): (string | null)[] => unitsOfKind(streams, kindOf(key));
  return {
    member,
    title,
    key: () => `CAST(${byStream(streams, ({ unit }) => shown(unit))} AS VARCHAR)`,
    valuesOf,
    category: (key) => ({
      value: key,
      label: key ?? messages.none,
      filter: oneOf(member, valuesOf(key)),
    }),
  };
}

/** The same axis, with all keys but these gathered under Other. */
export function topAxis(axis: LabelAxis, kept: Key[]): LabelAxis {
  const other: Category = {
    value: null,
    label: messages.other,
    filter: { member: axis.member, operator: 'notIn', values: kept.flatMap(axis.valuesOf) },
    other: true,
  };
  return {
    ...axis,
    key(ratio) {
      const key = `CAST(${axis.key(ratio)} AS VARCHAR)`;
      const listed = isIn(
        key,
        kept.filter((one) => one !== null),
      );
      const isKept = anyOf([listed, ...(kept.includes(null) ? [`${key} IS NULL`] : [])]);
      return `CASE WHEN ${isKept} THEN ${key} ELSE '${OTHER}' END`;
    },
    category: (key) => (key === OTHER ? other : axis.category(key)),
  };
}

/** Sorting asks for each category many times over. */
export function remembering(axis: Axis): Axis {
  const known = new Map<Key, Category>();
  return {
    ...axis,
    category(key) {
      const category = known.get(key) ?? axis.category(key);
      known.set(key, category);
      return category;
    },
  };
}
