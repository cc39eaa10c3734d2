import { Button, FormGroup, InputGroup } from '@blueprintjs/core';
import { useId, useRef, type ReactNode } from 'react';
import type { ShareLink } from '../../../contract/share-links';
import { paths } from '../../ui/paths';
import { useServices } from '../../ui/services';
import { messages } from './messages';

const LOCAL = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])(:|$)/;

function embedCode(address: string, title: string): string {
  const frame = document.createElement('iframe');
  const attributes = { src: address, title, width: '100%', height: '720', style: 'border: 0' };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame.outerHTML;
}

export function LinkAddresses({ link, title }: { link: ShareLink; title: string }): ReactNode {
  const { origin = location.origin } = link;
  const token = link.token ?? '';
  return (
    <div className="stack">
      <Copyable
        autoFocus
        label={messages.link}
        text={`${origin}${paths.shared}/${token}`}
        help={LOCAL.test(origin) ? messages.thisComputer : undefined}
      />
      <Copyable
        label={messages.embed}
        text={embedCode(`${origin}${paths.embed}/${token}`, title)}
      />
    </div>
  );
}

interface CopyableProps {
  label: string;
  text: string;
  help?: string;
  autoFocus?: boolean;
}

function Copyable({ label, text, help, autoFocus }: CopyableProps): ReactNode {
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
