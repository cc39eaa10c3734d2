import { Button, Dialog } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { messages } from './messages';

interface ModalProps {
  title: ReactNode;
  onClose: () => void;
  width?: number;
  children: ReactNode;
}

/** A dialog that is open for as long as it is rendered. */
export function Modal({ title, onClose, width = 460, children }: ModalProps): ReactNode {
  return (
    <Dialog isOpen title={title} onClose={onClose} style={{ width }}>
      <div className="modal-body">{children}</div>
    </Dialog>
  );
}

interface ConfirmProps {
  title: string;
  question: string;
  /** The words on the button that goes ahead. */
  action: string;
  busy?: boolean;
  onConfirm: () => void;
  onCancel: () => void;
}

/** Asks before something that cannot be undone. */
export function Confirm({
  title,
  question,
  action,
  busy,
  onConfirm,
  onCancel,
}: ConfirmProps): ReactNode {
  return (
    <Modal title={title} onClose={onCancel}>
      <p>{question}</p>
      <div className="row actions">
        <Button text={messages.cancel} onClick={onCancel} autoFocus />
        <Button text={action} intent="danger" loading={busy} onClick={onConfirm} />
      </div>
    </Modal>
  );
}
