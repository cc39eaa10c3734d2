import type { ReactNode } from 'react';
import { answersApi } from '../../../../contract/survey-api';
import { type Prompt } from '../../../../contract/surveys';
import { LinkButton } from '../../../ui/LinkButton';
import { formatMoment } from '../../../ui/moments';
import { paths } from '../../../ui/paths';
import { StateTag } from '../../../ui/StateTag';
import { useCall } from '../../../ui/use-call';
import { useUser } from '../../../ui/user';
import { messages } from '../messages';

export function PromptList({ prompts }: { prompts: Prompt[] }): ReactNode {
  const { timeZone } = useUser().organisation;
  return (
    <ul className="card survey-rows survey-prompts">
      {prompts.map(({ id, kind, name, closesAt, answered, questions, choices, responses }) => {
        const isPoll = kind === 'poll';
        const action = isPoll ? messages.vote : messages.answer;
        const size = isPoll
          ? messages.voteCount(responses)
          : messages.questionCount(questions.length + Math.sign(choices.length));
        return (
          <li key={id}>
            <div>
              <strong>
                <bdi>{name}</bdi>
              </strong>
              <p className="muted">
                <bdi>{`${size} · ${messages.closes(formatMoment(closesAt, timeZone))}`}</bdi>
              </p>
            </div>
            {answered ? (
              <StateTag tone="good">{messages.answered}</StateTag>
            ) : (
              <LinkButton
                to={`${paths.hubSurveys}/${id}`}
                intent="primary"
                text={action}
                aria-label={messages.of(action, name)}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** What is waiting for an answer, for the hub's home page. With nothing waiting, it is not there. */
export function SurveyPrompts(): ReactNode {
  const { data } = useCall(answersApi.open, {}, { staleTime: 0 });
  const waiting = data?.data.filter(({ answered }) => !answered) ?? [];
  if (waiting.length === 0) return null;
  return (
    <section className="stack">
      <div className="section-head">
        <h2>{messages.waiting}</h2>
      </div>
      <PromptList prompts={waiting} />
    </section>
  );
}
