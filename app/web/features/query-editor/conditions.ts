import { FIGURE, isTimeGrouping, type Filter, type MemberFilter } from 'tessera-esg/registry';
import { filterText } from '../../../contract/filter-words';
import type { Fields } from '../../../contract/query';
import { groupingTitle, sameMember } from '../../../contract/suggestions';
import { messages } from './messages';

export const LABEL_OPERATORS = [
  'equals',
  'notEquals',
  'contains',
  'notContains',
  'set',
  'notSet',
] as const;
export const FIGURE_OPERATORS = ['gt', 'gte', 'lt', 'lte'] as const;
export type Operator = (typeof LABEL_OPERATORS)[number] | (typeof FIGURE_OPERATORS)[number];

/** A filter as one line of the editor has it. */
export interface Condition {
  member: string;
  operator: Operator;
  values: (string | null)[];
}

export function operatorsFor(member: string): readonly Operator[] {
  return member === FIGURE ? FIGURE_OPERATORS : LABEL_OPERATORS;
}

/** What has to be given beside an operator. */
export function inputOf(operator: Operator): 'values' | 'text' | 'amount' | undefined {
  if (operator === 'equals' || operator === 'notEquals') return 'values';
  if (operator === 'contains' || operator === 'notContains') return 'text';
  return operator === 'set' || operator === 'notSet' ? undefined : 'amount';
}

export function newCondition(member: string): Condition {
  return { member, operator: member === FIGURE ? 'gt' : 'equals', values: [] };
}

/** The values stay for as long as they mean the same. */
export function withOperator(condition: Condition, operator: Operator): Condition {
  const alike = inputOf(operator) === inputOf(condition.operator);
  return { ...condition, operator, values: alike ? condition.values : [] };
}

/** Undefined while a value is still to be given. */
export function toFilter({ member, operator, values }: Condition): MemberFilter | undefined {
  if (!inputOf(operator)) return { member, operator };
  if (values.length === 0) return undefined;
  // `equals` on a code would also match the standard code behind another one.
  if (member.endsWith('.kpiCode') && inputOf(operator) === 'values')
    return { member, operator: operator === 'equals' ? 'in' : 'notIn', values };
  return { member, operator, values };
}

/** The values that a filter selects, if it is no more than a list of them. */
export function valuesIn(filter: Filter): Condition['values'] | undefined {
  if (!('member' in filter)) return undefined;
  if (filter.operator === 'notSet') return [null];
  return filter.operator === 'equals' || filter.operator === 'in' ? filter.values : undefined;
}

/** Undefined for a filter that no line can express. */
export function toCondition(filter: Filter, { groupings }: Fields): Condition | undefined {
  const known = (member: string): string | undefined =>
    member === FIGURE ? member : groupings.find((one) => sameMember(one.member, member))?.member;
  if ('and' in filter) return undefined;
  if ('or' in filter) {
    const [member, ...others] = new Set(
      filter.or.map((one) => ('member' in one && valuesIn(one) ? known(one.member) : undefined)),
    );
    if (!member || member === FIGURE || others.length > 0) return undefined;
    return { member, operator: 'equals', values: filter.or.flatMap((one) => valuesIn(one) ?? []) };
  }
  const { values = [] } = filter;
  const member = known(filter.member);
  const plain: Record<string, string> = { in: 'equals', notIn: 'notEquals' };
  const wanted = plain[filter.operator] ?? filter.operator;
  const operator = member && operatorsFor(member).find((one) => one === wanted);
  if (!member || !operator) return undefined;
  const typed = inputOf(operator) === 'text' || inputOf(operator) === 'amount';
  return typed && (values.length !== 1 || values[0] === null)
    ? undefined
    : { member, operator, values };
}

/** Any filter in words. */
export function describeFilter(filter: Filter, fields: Fields): string {
  return filterText(filter, ({ member, values = [] }) => {
    const figure = member === FIGURE ? messages.figure : undefined;
    return [
      isTimeGrouping(member) ? messages.dates : (figure ?? groupingTitle(fields, member)),
      values.map((value) => value ?? messages.none).join(', '),
    ];
  });
}

/** A number as people write it, as the plain text that a filter takes. */
export function readAmount(typed: string): string | undefined {
  const text = typed.trim();
  return /^-?(\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?$/.test(text)
    ? text.replaceAll(',', '')
    : undefined;
}
