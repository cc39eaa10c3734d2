import { Button, FormGroup, InputGroup } from '@blueprintjs/core';
import { useId, useRef, type ReactNode } from 'react';
import { messages } from './messages';
import { useServices } from './services';

interface CopyableProps {
  label: string;
  text: string;
  help?: string;
  autoFocus?: boolean;
}

export function Copyable({ label, text, help, autoFocus }: CopyableProps): ReactNode {
  const { notices } = useServices();
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      notices.success(messages.copied);
    } catch {
      // A page that is not served over HTTPS has no clipboard.
      input.current?.select();
      notices.error(messages.copyByHand);
    }
  }
  return (
    <FormGroup label={label} labelFor={id} helperText={help}>
      <div className="copyable">
        <InputGroup
          id={id}
          fill
          readOnly
          dir="ltr"
          inputRef={input}
          value={text}
          onFocus={({ target }) => target.select()}
        />
        <Button
          intent={autoFocus ? 'primary' : 'none'}
          autoFocus={autoFocus}
          text={messages.copy}
          aria-label={messages.copyOf(label)}
          onClick={() => void copy()}
        />
      </div>
    </FormGroup>
  );
}
