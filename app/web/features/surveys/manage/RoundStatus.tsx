import type { ReactNode } from 'react';
import type { SurveyRound } from '../../../../contract/surveys';
import { formatMoment } from '../../../ui/moments';
import { StateTag } from '../../../ui/StateTag';
import { useUser } from '../../../ui/user';
import { messages } from '../messages';

type Standing = Omit<SurveyRound, 'name' | 'score'>;

const TONES = { open: 'waiting', published: 'good', withheld: 'plain' } as const;

export function RoundStatus({ status }: Pick<Standing, 'status'>): ReactNode {
  return <StateTag tone={TONES[status]}>{messages.statuses[status]}</StateTag>;
}

export function Turnout({ round }: { round: Standing }): ReactNode {
  return <bdi>{messages.answeredOf(round.responses, round.asked)}</bdi>;
}

/** How far an open round has come. */
export function RoundProgress({ round }: { round: Standing }): ReactNode {
  const closes = formatMoment(round.closesAt, useUser().organisation.timeZone);
  return (
    <p className="survey-progress">
      <RoundStatus status={round.status} />
      <bdi>{messages.progress(messages.answeredOf(round.responses, round.asked), closes)}</bdi>
    </p>
  );
}
