import { HTMLSelect, InputGroup } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { unitLabel, unitOf, UNITS } from 'tessera-esg/registry';
import { messages } from '../messages';
import type { ControlProps } from './control';

/** A list of the units that the measure converts to, or free words when it has none. */
export function UnitInput({ id, value, lead, onChange }: ControlProps): ReactNode {
  const text = String(value ?? '');
  const own = lead?.unit;
  if (!own) return <InputGroup id={id} dir="auto" value={text} onValueChange={onChange} />;
  const others = UNITS.filter(({ kind, symbol }) => kind === unitOf(own).kind && symbol !== own);
  return (
    <HTMLSelect
      id={id}
      fill
      value={others.some(({ symbol }) => symbol === text) ? text : ''}
      options={[
        { value: '', label: messages.asRecorded(unitLabel(own)) },
        ...others.map(({ symbol }) => ({ value: symbol, label: unitLabel(symbol) })),
      ]}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
