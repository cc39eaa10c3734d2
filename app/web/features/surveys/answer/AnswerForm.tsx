import { Button } from '@blueprintjs/core';
import { TickCircle } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import { Fragment, useState, type FormEvent, type ReactNode } from 'react';
import { SCALES, type Answer, type Prompt } from '../../../../contract/surveys';
import { Form } from '../../../ui/Form';
import { formatMoment } from '../../../ui/moments';
import { SaveError } from '../../../ui/SaveError';
import { Empty } from '../../../ui/States';
import { useRefresh } from '../../../ui/use-call';
import { UnsavedGuard } from '../../drafts';
import { messages } from '../messages';
import { Choices } from './Choices';

interface AnswerFormProps {
  prompt: Prompt;
  timeZone: string;
  send: (answer: Answer) => Promise<unknown>;
  /** Where to go once it is answered. */
  onward: ReactNode;
}

interface Asked {
  text: string;
  subSection?: string;
  choices: string[];
}

/** The questions, and then the one choice of a poll or of Pulse. */
function askedIn({ kind, name, questions, choices }: Prompt): Asked[] {
  if (kind === 'poll') return [{ text: name, choices }];
  const rated = questions.map((question) => ({ ...question, choices: SCALES[kind] }));
  return choices.length > 0 ? [...rated, { text: messages.workplace, choices }] : rated;
}

export function AnswerForm({ prompt, timeZone, send, onward }: AnswerFormProps): ReactNode {
  const refresh = useRefresh();
  const [given, setGiven] = useState<Partial<Record<number, number>>>({});
  const [hasTried, setHasTried] = useState(false);
  const answer = useMutation({ mutationFn: send, onSuccess: () => refresh() });
  const [asked, isPoll] = [askedIn(prompt), prompt.kind === 'poll'];
  const values = asked.flatMap((_, at) => given[at] ?? []);

  function submit(event: FormEvent): void {
    event.preventDefault();
    setHasTried(true);
    const missed = event.currentTarget.querySelector<HTMLElement>('[data-unanswered=true] input');
    missed?.focus({ preventScroll: true });
    missed?.scrollIntoView({ block: 'center' });
    const { length } = prompt.questions;
    if (!missed) answer.mutate({ ratings: values.slice(0, length), choice: values[length] });
  }

  if (prompt.answered) {
    const later = isPoll ? messages.resultsAfter(formatMoment(prompt.closesAt, timeZone)) : '';
    return (
      <div className="card" role="status">
        <Empty
          icon={<TickCircle size={20} />}
          title={messages.thanks}
          description={`${messages.counted} ${later}`}
        >
          {onward}
        </Empty>
      </div>
    );
  }
  const hasSections = new Set(prompt.questions.map(({ subSection }) => subSection)).size > 1;
  return (
    <div className="card survey-card">
      <Form onSubmit={submit}>
        <p className="muted">{messages.promise(prompt.minimum)}</p>
        {asked.map(({ text, subSection, choices }, at) => (
          <Fragment key={at}>
            {hasSections && subSection && subSection !== asked[at - 1]?.subSection && (
              <h2 className="eyebrow survey-section">
                <bdi>{subSection}</bdi>
              </h2>
            )}
            <Choices
              question={text}
              hidesQuestion={isPoll}
              choices={choices}
              inRow={!isPoll}
              value={given[at]}
              isMissed={hasTried && !given[at]}
              onChange={(value) => setGiven({ ...given, [at]: value })}
            />
          </Fragment>
        ))}
        <SaveError error={answer.error} />
        <div className="row actions">
          {!isPoll && <bdi className="muted">{messages.doneOf(values.length, asked.length)}</bdi>}
          <Button
            type="submit"
            intent="primary"
            size="large"
            text={isPoll ? messages.vote : messages.sendAnswers}
            loading={answer.isPending}
          />
        </div>
      </Form>
      <UnsavedGuard isDirty={values.length > 1} />
    </div>
  );
}
