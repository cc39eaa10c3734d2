import { Button } from '@blueprintjs/core';
import { Plus } from '@blueprintjs/icons';
import { useRef, type ReactNode } from 'react';
import { scanMessages as messages } from './messages';

export const SCAN_TYPES = '.pdf,.jpg,.jpeg,.png';

export function AddFiles({ onFiles }: { onFiles: (files: File[]) => void }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={<Plus />} text={messages.addFiles} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        accept={SCAN_TYPES}
        multiple
        hidden
        onChange={({ target }) => onFiles([...(target.files ?? [])])}
      />
    </>
  );
}
