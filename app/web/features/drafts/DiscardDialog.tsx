import type { ReactNode } from 'react';
import { Confirm } from '../../ui/Modal';
import { messages } from './messages';

export function DiscardDialog(outcomes: {
  onConfirm: () => void;
  onCancel: () => void;
}): ReactNode {
  return (
    <Confirm
      title={messages.discardTitle}
      question={messages.discardQuestion}
      action={messages.discard}
      {...outcomes}
    />
  );
}
