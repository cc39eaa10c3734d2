import { Button, type ButtonProps } from '@blueprintjs/core';
import { useRef, type ReactNode } from 'react';

interface FileButtonProps extends Omit<ButtonProps, 'onClick'> {
  accept?: string;
  multiple?: boolean;
  onFiles: (files: [File, ...File[]]) => void;
}

/** A button that opens the browser's file chooser. */
export function FileButton({ accept, multiple, onFiles, ...button }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          const [first, ...others] = target.files ?? [];
          if (first) onFiles([first, ...others]);
          // Or choosing the same file again would not count as a change.
          target.value = '';
        }}
      />
    </>
  );
}
