import { Button, Callout } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { Modal } from './Modal';
import { messages } from './messages';

interface ConfirmChangeProps {
  action: string;
  question: string;
  change: { isPending: boolean; error: Error | null };
  onConfirm: () => void;
  onCancel: () => void;
}

/** Like `Confirm`, but a refusal stays in the dialog, since it says what to do first. */
export function ConfirmChange(props: ConfirmChangeProps): ReactNode {
  const { action, question, change, onConfirm, onCancel } = props;
  return (
    <Modal title={action} onClose={onCancel}>
      <p>{question}</p>
      {change.error && (
        <Callout intent="danger" icon={null} compact role="alert">
          {change.error.message}
        </Callout>
      )}
      <div className="row actions">
        <Button text={messages.cancel} onClick={onCancel} autoFocus />
        <Button text={action} intent="danger" loading={change.isPending} onClick={onConfirm} />
      </div>
    </Modal>
  );
}
