import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { answersApi } from '../../../../contract/survey-api';
import { surveyMessages } from '../../../../contract/surveys';
import { Doorway } from '../../../ui/Doorway';
import { LinkButton } from '../../../ui/LinkButton';
import { formatMoment } from '../../../ui/moments';
import { paths } from '../../../ui/paths';
import { useServices } from '../../../ui/services';
import { Loading } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { messages } from '../messages';
import { AnswerForm } from './AnswerForm';

/** What a mailed link opens, with nobody signed in. */
export function MailedSurveyPage(): ReactNode {
  const { api } = useServices();
  const token = useLocation().hash.slice(1);
  const call = useCall(answersApi.readLink, { body: { token } }, { enabled: token !== '' });
  const { data: prompt, error } = call;
  const onward = <LinkButton to={paths.hubSurveys} text={messages.toHub} />;
  if (call.isLoading) return <Loading />;
  if (!prompt) {
    return (
      <Doorway title={messages.notOpen} description={error?.message ?? surveyMessages.badLink}>
        <div>{onward}</div>
      </Doorway>
    );
  }
  const { name, organisation, closesAt, timeZone } = prompt;
  return (
    <div className="survey-mailed">
      <Doorway
        title={name}
        description={`${organisation} · ${messages.closes(formatMoment(closesAt, timeZone))}`}
      >
        <AnswerForm
          key={token}
          {...{ prompt, timeZone, onward }}
          send={(answer) => api(answersApi.answerLink, { body: { ...answer, token } })}
        />
      </Doorway>
    </div>
  );
}
