import { Button, ProgressBar } from '@blueprintjs/core';
import { Th } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { Empty } from '../../ui/States';
import { messages } from './messages';

interface ProgressProps {
  fileName: string;
  label: string;
  /** From 0 to 1. */
  progress: number;
  onCancel: () => void;
}

export function Progress({ fileName, label, progress, onCancel }: ProgressProps): ReactNode {
  return (
    <div className="card upload-progress" role="status">
      <Empty icon={<Th size={20} />} title={label} description={<bdi>{fileName}</bdi>}>
        <ProgressBar value={Math.max(progress, 0.04)} aria-label={label} />
        <Button text={messages.cancel} onClick={onCancel} />
      </Empty>
    </div>
  );
}
