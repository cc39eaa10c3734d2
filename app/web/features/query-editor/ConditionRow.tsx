import { HTMLSelect } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { FIGURE, type Filter } from 'tessera-esg/registry';
import { OPERATOR_WORDS } from '../../../contract/filter-words';
import {
  inputOf,
  newCondition,
  operatorsFor,
  readAmount,
  withOperator,
  type Condition,
} from './conditions';
import { messages } from './messages';
import { TypedValue } from './TypedValue';
import { ValueChoice } from './ValueChoice';

/** Something to filter by: a grouping, or the figure with its unit. */
export interface Subject {
  member: string;
  title: string;
  unit?: string;
}

interface ConditionRowProps {
  condition: Condition;
  subjects: Subject[];
  within: Filter[];
  autoFocus: boolean;
  onChange: (condition: Condition, run?: string) => void;
}

export function ConditionRow(props: ConditionRowProps): ReactNode {
  const { condition, subjects, within, autoFocus, onChange } = props;
  const { member, operator, values } = condition;
  const subject = subjects.find((one) => one.member === member);
  const operators = operatorsFor(member);
  const input = inputOf(operator);
  const typed = {
    value: values[0] ?? '',
    onChange: (value: string, run: string) => onChange({ ...condition, values: [value] }, run),
  };
  return (
    <>
      <HTMLSelect
        fill
        autoFocus={autoFocus}
        aria-label={messages.subject}
        value={member}
        options={subjects.map((one) => ({ value: one.member, label: one.title }))}
        onChange={({ target }) => onChange(newCondition(target.value))}
      />
      <HTMLSelect
        fill
        aria-label={messages.condition}
        value={operator}
        options={operators.map((value) => ({ value, label: OPERATOR_WORDS[value] }))}
        onChange={({ target }) =>
          onChange(withOperator(condition, operators[target.selectedIndex] ?? operator))
        }
      />
      {input === 'values' && (
        <ValueChoice
          key={member}
          {...{ member, values, within }}
          title={subject?.title ?? member}
          onChange={(next) => onChange({ ...condition, values: next })}
        />
      )}
      {input === 'text' && (
        <TypedValue
          {...typed}
          label={messages.text}
          problem={messages.badText}
          read={(text) => text.trim() || undefined}
        />
      )}
      {member === FIGURE && (
        <TypedValue
          {...typed}
          numeric
          label={messages.amount}
          problem={messages.badAmount}
          unit={subject?.unit}
          read={readAmount}
        />
      )}
    </>
  );
}
