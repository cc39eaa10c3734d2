import { Button } from '@blueprintjs/core';
import { Upload } from '@blueprintjs/icons';
import { useRef, type ReactNode } from 'react';

interface FileButtonProps {
  text: string;
  accept: string;
  disabled?: boolean;
  onFile: (file: File) => void;
}

export function FileButton({ text, accept, disabled, onFile }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) onFile(file);
          target.value = '';
        }}
      />
      <Button
        icon={<Upload />}
        text={text}
        disabled={disabled}
        onClick={() => input.current?.click()}
      />
    </>
  );
}
