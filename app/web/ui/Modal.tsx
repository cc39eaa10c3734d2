import { Button, Dialog } from '@blueprintjs/core';
import { useEffect, useState, type ReactNode } from 'react';
import { messages } from './messages';

interface ModalProps {
  title: ReactNode;
  onClose: () => void;
  width?: number;
  children: ReactNode;
}

/** What has the focus, or the button of the menu that has it, since the menu is about to close. */
function findOpener(): Element | null {
  const active = document.activeElement;
  if (!active?.closest('.bp6-popover')) return active;
  return document.querySelector('.bp6-popover-open button, button.bp6-popover-open');
}

/** Gives the focus back to what opened a dialog, when the dialog stops being rendered. */
export function useReturnFocus(): void {
  const [opener] = useState(findOpener);
  // Blueprint gives the focus back only to a dialog that it closes itself.
  useEffect(
    () => () => {
      const isLost = document.activeElement === document.body;
      if (isLost && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    },
    [opener],
  );
}

/** A dialog that is open for as long as it is rendered. */
export function Modal({ title, onClose, width = 460, children }: ModalProps): ReactNode {
  useReturnFocus();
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
