import { Button, Checkbox, HTMLSelect, InputGroup } from '@blueprintjs/core';
import { Cross, Plus } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useController, type Control } from 'react-hook-form';
import { SCOPE3_CATEGORIES } from '../../../../contract/factors';
import { isEmissionsUnit } from '../../../../contract/event-rules';
import { MOST_INDICATORS } from '../../../../contract/events';
import type { WantedIndicator } from '../../../../contract/wanted-indicators';
import { messages } from '../messages';
import type { EventValues } from './values';

const words = messages.form;
const CATEGORIES = SCOPE3_CATEGORIES.map((name, at) => ({
  value: at + 1,
  label: `${at + 1}. ${name}`,
}));

/** Never one that was used before, so that a supplier's draft cannot answer another indicator. */
const newKey = (): string => `own${crypto.getRandomValues(new Uint32Array(1)).join()}`;

export function IndicatorRows({
  control,
  disabled,
}: {
  control: Control<EventValues>;
  disabled: boolean;
}): ReactNode {
  const { field, fieldState } = useController({ control, name: 'indicators' });
  const change = (key: string, changes: Partial<WantedIndicator>): void =>
    field.onChange(field.value.map((one) => (one.key === key ? { ...one, ...changes } : one)));
  return (
    <fieldset className="event-group" disabled={disabled}>
      <legend>{words.indicators}</legend>
      <p className="muted">{words.indicatorsHelp}</p>
      {field.value.map(({ key, name, unit, isRequired, scope3Category }, at) => (
        <div key={key} className="event-indicator">
          <InputGroup
            aria-label={words.ofRow(words.indicator, at + 1)}
            placeholder={words.indicator}
            autoFocus={!name}
            value={name}
            onValueChange={(name) => change(key, { name })}
          />
          <InputGroup
            aria-label={words.ofRow(words.unit, at + 1)}
            placeholder={words.unit}
            value={unit}
            onValueChange={(unit) =>
              change(key, {
                unit,
                scope3Category: isEmissionsUnit(unit) ? (scope3Category ?? 1) : undefined,
              })
            }
          />
          {scope3Category && (
            <HTMLSelect
              fill
              aria-label={words.ofRow(words.category, at + 1)}
              options={CATEGORIES}
              value={scope3Category}
              onChange={({ target }) => change(key, { scope3Category: Number(target.value) })}
            />
          )}
          <Checkbox
            label={words.required}
            checked={isRequired}
            onChange={({ target }) => change(key, { isRequired: target.checked })}
          />
          <Button
            variant="minimal"
            icon={<Cross />}
            disabled={disabled}
            aria-label={words.remove(name || words.ofRow(words.indicator, at + 1))}
            onClick={() => field.onChange(field.value.filter((one) => one.key !== key))}
          />
        </div>
      ))}
      {fieldState.error && (
        <p role="alert" className="event-error">
          {fieldState.error.message}
        </p>
      )}
      <div>
        <Button
          ref={field.ref}
          size="small"
          icon={<Plus />}
          text={words.addIndicator}
          disabled={disabled || field.value.length >= MOST_INDICATORS}
          onClick={() =>
            field.onChange([
              ...field.value,
              { key: newKey(), name: '', unit: '', isRequired: true },
            ])
          }
        />
      </div>
    </fieldset>
  );
}
