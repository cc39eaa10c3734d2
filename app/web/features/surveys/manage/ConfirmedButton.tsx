import { Button, type ButtonProps } from '@blueprintjs/core';
import { useState, type ReactNode } from 'react';
import { surveysApi, type SurveyRound } from '../../../../contract/surveys';
import { Confirm } from '../../../ui/Modal';
import { useServices } from '../../../ui/services';
import { useAction } from '../../../ui/use-action';
import { messages } from '../messages';

interface ConfirmedButtonProps extends ButtonProps {
  action: string;
  question: string;
  success: string;
  work: () => Promise<unknown>;
}

/** A button for what cannot be undone, which asks first. */
export function ConfirmedButton(props: ConfirmedButtonProps): ReactNode {
  const { action, question, success, work, ...button } = props;
  const [isAsking, setIsAsking] = useState(false);
  const back = (): void => setIsAsking(false);
  const { run, busy } = useAction(work, success, back);
  return (
    <>
      <Button text={action} {...button} onClick={() => setIsAsking(true)} />
      {isAsking && (
        <Confirm title={action} {...{ action, question, busy }} onConfirm={run} onCancel={back} />
      )}
    </>
  );
}

type Closable = Pick<SurveyRound, 'id' | 'responses' | 'minimum'>;

export function CloseButton({ round: { id, responses, minimum } }: { round: Closable }): ReactNode {
  const { api } = useServices();
  return (
    <ConfirmedButton
      action={messages.closeNow}
      question={messages.closeQuestion(responses, minimum)}
      success={messages.closed}
      work={() => api(surveysApi.closeNow, { params: { id } })}
    />
  );
}
