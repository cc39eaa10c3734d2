import { Button, TagInput } from '@blueprintjs/core';
import { Cross } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useController, useWatch, type Control } from 'react-hook-form';
import { Field } from '../../../ui/Form';
import { choicesOf } from '../sites/fields';
import { ruleWords as words } from './messages';
import type { RuleValues } from './rule-form';
import { useColumns } from './use-columns';
import { ValuePicker } from './ValuePicker';

interface Props {
  control: Control<RuleValues>;
  at: number;
  indicator: { id: number; name: string };
  onRemove: () => void;
}

export function ConditionFields({ control, at, indicator, onRemove }: Props): ReactNode {
  const columns = useColumns();
  const member = useWatch({ control, name: `conditions.${at}.member` });
  const operator = useWatch({ control, name: `conditions.${at}.operator` });
  const { field, fieldState } = useController({ control, name: `conditions.${at}.values` });
  const members = new Set([...columns.of(indicator.id).map((one) => one.member), member]);
  const choices = [
    { value: '', label: words.chooseOne },
    ...[...members].filter(Boolean).map((value) => ({ value, label: columns.titleOf(value) })),
  ];
  return (
    <div className="stack rule-condition" role="group" aria-label={words.conditionName(at + 1)}>
      <div className="rule-test">
        {/* The values of one column or test mean nothing to another. */}
        <div className="field-pair" onChange={() => field.onChange([])}>
          <Field
            control={control}
            name={`conditions.${at}.member`}
            label={words.column}
            choices={choices}
          />
          <Field
            control={control}
            name={`conditions.${at}.operator`}
            label={words.test}
            choices={choicesOf(words.operators)}
          />
        </div>
        <Button
          variant="minimal"
          icon={<Cross />}
          aria-label={words.removeCondition(at + 1)}
          onClick={onRemove}
        />
      </div>
      {member && operator === 'equals' && (
        <ValuePicker
          key={member}
          indicator={indicator.name}
          member={member}
          value={field.value}
          onChange={field.onChange}
        />
      )}
      {member && operator === 'contains' && (
        <TagInput
          fill
          addOnBlur
          separator={false}
          placeholder={words.wordsHint}
          inputProps={{ 'aria-label': words.words, maxLength: 500 }}
          values={field.value}
          onChange={field.onChange}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      )}
      {member && fieldState.error && (
        <p className="book-error" role="alert">
          {fieldState.error.message}
        </p>
      )}
    </div>
  );
}
