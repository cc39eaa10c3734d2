import { Button } from '@blueprintjs/core';
import { useState, type FormEvent, type ReactNode } from 'react';
import { Form } from '../../ui/Form';
import { messages } from '../../ui/messages';
import { Modal } from '../../ui/Modal';
import { SaveError } from '../../ui/SaveError';
import { DiscardDialog } from './DiscardDialog';

interface FormDialogProps {
  title: string;
  /** The words on the button that sends it. */
  action?: string;
  width?: number;
  isDirty: boolean;
  saving: { isPending: boolean; error: Error | null };
  onSubmit: (event: FormEvent) => void;
  onClose: () => void;
  /** Another button, apart from the two. */
  aside?: ReactNode;
  children: ReactNode;
}

/** A form in a dialog, which asks before it closes with edits. */
export function FormDialog(props: FormDialogProps): ReactNode {
  const { title, action = messages.save, width = 560, isDirty, saving, onClose } = props;
  const [isAsking, setAsking] = useState(false);
  const leave = (): void => (isDirty ? setAsking(true) : onClose());
  return (
    <Modal title={title} onClose={leave} width={width}>
      <Form onSubmit={props.onSubmit}>
        {props.children}
        <SaveError error={saving.error} />
        <div className="row actions">
          {props.aside && <span className="dialog-aside">{props.aside}</span>}
          <Button text={messages.cancel} onClick={leave} />
          <Button type="submit" intent="primary" text={action} loading={saving.isPending} />
        </div>
      </Form>
      {isAsking && <DiscardDialog onConfirm={onClose} onCancel={() => setAsking(false)} />}
    </Modal>
  );
}
