import { Button, ProgressBar } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { Modal } from '../../../ui/Modal';
import { messages } from './messages';

interface ProgressProps {
  format: string;
  step: string;
  /** From 0 to 1, where that is known. */
  done?: number;
  onCancel: () => void;
}

export function Progress({ format, step, done, onCancel }: ProgressProps): ReactNode {
  return (
    <Modal title={messages.preparing(format)} onClose={onCancel}>
      <div className="stack download-progress">
        <p role="status">{step}</p>
        <ProgressBar value={done} stripes={done === undefined} aria-label={step} />
      </div>
      <div className="row actions">
        <Button text={messages.cancel} onClick={onCancel} autoFocus />
      </div>
    </Modal>
  );
}
