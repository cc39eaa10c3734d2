import { Button } from '@blueprintjs/core';
import { Cross, Paperclip } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { sizeText } from '../size-text';
import type { AtProps } from './FigureCard';
import { useSource } from './source';
import { words } from './words';

export function Attachments({
  content,
  at,
  onRemove,
}: AtProps & { onRemove?: (id: number) => void }): ReactNode {
  const { attachmentUrl } = useSource();
  const files = content.attachments.filter(({ key }) => key === at);
  if (files.length === 0) return null;
  return (
    <ul className="report-files" aria-label={words.evidence}>
      {files.map(({ id, fileName, size }) => (
        <li key={id}>
          <Paperclip size={13} />
          <a className="one-line" href={attachmentUrl(id)} download>
            <bdi>{fileName}</bdi>
          </a>
          <bdi className="report-small">{sizeText(size)}</bdi>
          {onRemove && (
            <Button
              variant="minimal"
              size="small"
              icon={<Cross />}
              aria-label={words.removeFile(fileName)}
              onClick={() => onRemove(id)}
            />
          )}
        </li>
      ))}
    </ul>
  );
}
