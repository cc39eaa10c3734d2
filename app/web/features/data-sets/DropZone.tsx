import { Button } from '@blueprintjs/core';
import { Upload } from '@blueprintjs/icons';
import { useRef, useState, type DragEvent, type ReactNode } from 'react';
import { Empty } from '../../ui/States';
import { messages } from './messages';

interface Props {
  title: string;
  help: string;
  /** What the file picker offers, as in `.csv,.xlsx`. A drop can still bring anything. */
  accept: string;
  multiple?: boolean;
  button?: string;
  onFiles: (files: File[]) => void;
}

export function DropZone(props: Props): ReactNode {
  const { title, help, accept, multiple, button = messages.chooseFile, onFiles } = props;
  const input = useRef<HTMLInputElement>(null);
  const [over, setOver] = useState(false);
  const hover = (event: DragEvent, isOver: boolean): void => {
    event.preventDefault();
    setOver(isOver);
  };
  return (
    <div
      className="card drop-zone"
      data-over={over}
      onDragOver={(event) => hover(event, true)}
      onDragLeave={(event) => hover(event, false)}
      onDrop={(event) => {
        hover(event, false);
        onFiles([...event.dataTransfer.files]);
      }}
    >
      <Empty icon={<Upload size={20} />} title={title} description={<bdi>{help}</bdi>}>
        <Button
          intent="primary"
          size="large"
          text={button}
          onClick={() => input.current?.click()}
        />
      </Empty>
      <input
        ref={input}
        type="file"
        accept={accept}
        multiple={multiple}
        hidden
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Or choosing the same file again would not count as a change.
          target.value = '';
        }}
      />
    </div>
  );
}
