import { Button } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { useAppearance } from '../../../ui/appearance';
import { messages } from '../messages';
import type { ControlProps } from './control';

export function ColorInput({ id, value, onChange }: ControlProps): ReactNode {
  const { theme } = useAppearance();
  return (
    <div className="picker-row">
      <input
        id={id}
        type="color"
        value={String(value || theme.text)}
        onChange={({ target }) => onChange(target.value)}
      />
      {value ? (
        <Button size="small" variant="minimal" text={messages.reset} onClick={() => onChange('')} />
      ) : (
        <span className="muted">{messages.automatic}</span>
      )}
    </div>
  );
}
