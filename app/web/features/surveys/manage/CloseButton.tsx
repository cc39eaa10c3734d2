import type { ReactNode } from 'react';
import { surveysApi } from '../../../../contract/survey-api';
import { type SurveyRound } from '../../../../contract/surveys';
import { ConfirmedButton } from '../../../ui/ConfirmedButton';
import { useServices } from '../../../ui/services';
import { messages } from '../messages';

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
