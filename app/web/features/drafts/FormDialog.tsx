import { Button, type Intent } from '@blueprintjs/core';
import { useState, type FormEvent, type ReactNode } from 'react';
import { Form } from '../../ui/Form';
import { messages } from '../../ui/messages';
import { Modal } from '../../ui/Modal';
import { SaveError } from '../../ui/SaveError';
import { DiscardDialog } from './DiscardDialog';

interface FormDialogProps {
  title: ReactNode;
  /** The words on the button that sends it, if they are not "Save". */
  action?: string;
  intent?: Intent;
  width?: number;
  isDirty: boolean;
  /** It cannot be sent as it stands, for a reason that the form shows. */
  isRefused?: boolean;
  /** Left out where sending only changes the page. */
  saving?: { isPending: boolean; error: Error | null };
  /** Whether Save overwrites after a clash, as it does with `useSave`. */
  canSaveAgain?: boolean;
  onSubmit: (event: FormEvent) => void;
  onClose: () => void;
  /** Another button, apart from the two. */
  aside?: ReactNode;
  children: ReactNode;
}

/** A form in a dialog, which asks before it closes with edits. */
export function FormDialog(props: FormDialogProps): ReactNode {
  const { title, action, intent = 'primary', width = 560, isDirty, saving, onClose } = props;
  const [isAsking, setAsking] = useState(false);
  const leave = (): void => (isDirty ? setAsking(true) : onClose());
  return (
    <Modal title={title} onClose={leave} width={width}>
      <Form onSubmit={props.onSubmit}>
        {props.children}
        <SaveError error={saving?.error ?? null} canSaveAgain={props.canSaveAgain ?? !action} />
        <div className="row actions">
          {props.aside && <span className="dialog-aside">{props.aside}</span>}
          <Button text={messages.cancel} onClick={leave} />
          <Button
            type="submit"
            intent={intent}
            text={action ?? messages.save}
            disabled={props.isRefused}
            loading={saving?.isPending}
          />
        </div>
      </Form>
      {isAsking && <DiscardDialog onConfirm={onClose} onCancel={() => setAsking(false)} />}
    </Modal>
  );
}
