import { Button, type ButtonProps } from '@blueprintjs/core';
import { useState, type ReactNode } from 'react';
import { Confirm } from './Modal';
import { useAction } from './use-action';

interface ConfirmedButtonProps extends ButtonProps {
  action: string;
  question: string;
  success: string;
  work: () => Promise<unknown>;
  onDone?: () => void;
}

/** A button for what cannot be undone, which asks first. */
export function ConfirmedButton(props: ConfirmedButtonProps): ReactNode {
  const { action, question, success, work, onDone, ...button } = props;
  const [isAsking, setAsking] = useState(false);
  const back = (): void => setAsking(false);
  const { run, busy } = useAction(work, success, () => {
    back();
    onDone?.();
  });
  return (
    <>
      <Button text={action} {...button} onClick={() => setAsking(true)} />
      {isAsking && (
        <Confirm title={action} {...{ action, question, busy }} onConfirm={run} onCancel={back} />
      )}
    </>
  );
}
