import { InputGroup } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { messages } from '../messages';
import type { ControlProps } from './control';

/** A side that is left empty keeps the card's own padding. */
export function PaddingInput({ field, value, onChange }: ControlProps): ReactNode {
  const sides: Record<string, unknown> = Object.assign({}, value);
  return (
    <div role="group" aria-label={field.label} className="padding-sides">
      {Object.entries(messages.sides).map(([side, name]) => (
        <label key={side} className="muted">
          <InputGroup
            type="number"
            min={0}
            value={String(sides[side] ?? '')}
            onValueChange={(typed) => {
              const { [side]: old, ...others } = sides;
              onChange(typed === '' ? others : { ...others, [side]: Number(typed) });
            }}
          />
          {name}
        </label>
      ))}
    </div>
  );
}
