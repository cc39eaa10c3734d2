import type { Filter } from 'tessera-esg/registry';

type Condition = Extract<Filter, { member: string }>;

export const OPERATOR_WORDS: Record<Condition['operator'], string> = {
  equals: 'is',
  notEquals: 'is not',
  contains: 'contains',
  notContains: 'does not contain',
  set: 'has a value',
  notSet: 'has no value',
  gt: 'is more than',
  gte: 'is at least',
  lt: 'is less than',
  lte: 'is at most',
  in: 'is',
  notIn: 'is not',
  startsWith: 'starts with',
  notStartsWith: 'does not start with',
  endsWith: 'ends with',
  notEndsWith: 'does not end with',
  inDateRange: 'is within',
  notInDateRange: 'is outside',
  onTheDate: 'is on',
  beforeDate: 'is before',
  beforeOrOnDate: 'is on or before',
  afterDate: 'is after',
  afterOrOnDate: 'is on or after',
  measureFilter: 'is recorded',
};

/** A filter in words. `named` gives a condition's subject and its values. */
export function filterText(
  filter: Filter,
  named: (condition: Condition) => [string, string],
): string {
  if ('member' in filter) {
    const [subject, values] = named(filter);
    return `${subject} ${OPERATOR_WORDS[filter.operator]} ${values}`.trim();
  }
  const [parts, join] = 'and' in filter ? [filter.and, ' and '] : [filter.or, ' or '];
  return parts
    .map((part) => ('member' in part ? filterText(part, named) : `(${filterText(part, named)})`))
    .join(join);
}
