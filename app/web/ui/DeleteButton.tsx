import { Button } from '@blueprintjs/core';
import { Trash } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { Confirm } from './Modal';
import { useAction } from './use-action';

interface DeleteButtonProps {
  action: string;
  /** Names it for screen readers, and leaves only its icon to see. */
  label?: string;
  question: string;
  success: string;
  remove: () => Promise<unknown>;
  onDeleted?: () => void;
}

/** Asks, then deletes. */
export function DeleteButton(props: DeleteButtonProps): ReactNode {
  const { action, label, question, success, remove, onDeleted } = props;
  const [isAsking, setAsking] = useState(false);
  const { run, busy } = useAction(remove, success, () => {
    setAsking(false);
    onDeleted?.();
  });
  return (
    <>
      <Button
        variant="minimal"
        {...(label ? { icon: <Trash />, 'aria-label': label } : { text: action, intent: 'danger' })}
        onClick={() => setAsking(true)}
      />
      {isAsking && (
        <Confirm
          title={action}
          question={question}
          action={action}
          busy={busy}
          onConfirm={run}
          onCancel={() => setAsking(false)}
        />
      )}
    </>
  );
}
