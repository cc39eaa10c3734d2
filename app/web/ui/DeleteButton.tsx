import { Trash } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { ConfirmedButton } from './ConfirmedButton';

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
export function DeleteButton({ label, remove, onDeleted, ...words }: DeleteButtonProps): ReactNode {
  return (
    <ConfirmedButton
      {...words}
      {...(label ? { icon: <Trash />, text: null, 'aria-label': label } : { intent: 'danger' })}
      variant="minimal"
      work={remove}
      onDone={onDeleted}
    />
  );
}
