import { HTMLSelect } from '@blueprintjs/core';
import { useState, type ReactNode } from 'react';
import { measure, type Measure } from 'tessera-esg/registry';
import { MeasurePicker } from '../../query-editor';
import { messages } from '../messages';
import type { ControlProps } from './control';

const SLOT = measure({ label: messages.indicators, max: 6 });

/** A list of measures for each of the option's keys, edited one key at a time. */
export function IndicatorsInput({ id, field, value, fields, onChange }: ControlProps): ReactNode {
  const [key, setKey] = useState(String(field.choices[0]?.value));
  const lists: Record<string, Measure[] | undefined> = Object.assign({}, value);
  return (
    <div className="picker">
      <HTMLSelect
        id={id}
        fill
        value={key}
        options={field.choices.map((choice) => ({
          value: choice.value,
          label: messages.withCount(choice.label, lists[choice.value]?.length ?? 0),
        }))}
        onChange={({ target }) => setKey(target.value)}
      />
      <MeasurePicker
        optional
        slot={SLOT}
        measures={lists[key] ?? []}
        fields={fields}
        onChange={(measures) => onChange({ ...lists, [key]: measures })}
      />
    </div>
  );
}
