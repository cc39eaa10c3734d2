import { Button, Dialog } from '@blueprintjs/core';
import { useEffect, useRef, useState, type ReactNode } from 'react';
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

const FRAME = '.bp6-dialog-container, .bp6-overlay-start-focus-trap';

/** A dialog that is open for as long as it is rendered. */
export function Modal({ title, onClose, width = 460, children }: ModalProps): ReactNode {
  useReturnFocus();
  const first = useRef<HTMLElement | null>(null);
  // A menu that closes takes the focus back, and the dialog then keeps it on its own frame.
  const refocus = (): void => {
    if (document.activeElement?.matches(FRAME)) first.current?.focus();
  };
  return (
    <Dialog isOpen title={title} onClose={onClose} onOpened={refocus} style={{ width }}>
      <div className="modal-body" onFocus={({ target }) => (first.current ??= target)}>
        {children}
      </div>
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
