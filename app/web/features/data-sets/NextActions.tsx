import { Button } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { mappingMessages } from './mapping-messages';
import { messages } from './messages';
import { StepActions } from './Section';

interface NextActionsProps {
  /** Whether every question has its answer. */
  ready: boolean;
  busy: boolean;
  error?: string | null;
  onNext: () => void;
  onCancel: () => void;
}

/** The foot of a step that asks how to read a file. */
export function NextActions({ ready, busy, error, onNext, onCancel }: NextActionsProps): ReactNode {
  return (
    <StepActions error={error}>
      <span className="muted upload-actions-lead">
        <bdi>{!ready && mappingMessages.answerFirst}</bdi>
      </span>
      <Button text={messages.cancel} onClick={onCancel} />
      <Button
        intent="primary"
        text={messages.next}
        disabled={!ready}
        loading={busy}
        onClick={onNext}
      />
    </StepActions>
  );
}
