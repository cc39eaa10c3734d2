import type { ReactNode } from 'react';
import { NO_VALUE } from 'tessera-esg/registry';
import { scope3Title } from '../../../contract/factors';
import { categoryOf } from '../../../contract/submission-figures';
import type { Round } from '../../../contract/submissions';
import { DataTable, type Column } from '../../ui/DataTable';
import { formatMoment } from '../../ui/moments';
import { useUser } from '../../ui/user';
import { EvidenceLink, type EvidenceSource } from './EvidenceLink';
import { exactly } from './figures';
import { messages } from './messages';
import { Facts, Panel } from './Panel';

type Shown = Round & { decidedBy?: string | null };

const COLUMNS: Column<Round['figures'][number]>[] = [
  {
    title: messages.indicator,
    cell: (figure) => (
      <>
        <bdi>{figure.name}</bdi>
        {figure.attributed !== null && (
          <small className="muted submission-note">
            <bdi>{scope3Title(categoryOf(figure))}</bdi>
          </small>
        )}
      </>
    ),
  },
  {
    title: messages.reported,
    align: 'end',
    cell: ({ value, unit }) => <bdi dir="ltr">{exactly(value, unit)}</bdi>,
  },
  {
    title: messages.attributed,
    align: 'end',
    cell: ({ attributed }) => (
      <bdi dir="ltr">{attributed ? exactly(attributed, 'tCO2e') : NO_VALUE}</bdi>
    ),
  },
];

export function RoundDetails({
  round,
  source,
}: {
  round: Shown;
  source: EvidenceSource;
}): ReactNode {
  const { timeZone } = useUser().organisation;
  const { figures, attributed, share, basis, note, evidence, outcome, decidedOn } = round;
  const files = evidence.map((file) => <EvidenceLink key={file.id} file={file} source={source} />);
  const decision =
    outcome &&
    decidedOn &&
    messages.decided(
      messages.outcomes[outcome],
      formatMoment(decidedOn, timeZone),
      round.decidedBy,
    );
  return (
    <>
      <DataTable
        label={`${messages.figures}, ${messages.round(round.number)}`}
        columns={attributed === null ? COLUMNS.slice(0, 2) : COLUMNS}
        rows={figures}
      />
      <Facts
        look="lines"
        facts={[
          [messages.total, attributed && exactly(attributed, 'tCO2e')],
          [messages.share, share && exactly(share, '%')],
          [messages.basis, basis],
          [messages.note, note],
          [messages.evidence, files.length > 0 ? files : messages.noEvidence],
          [messages.submittedOn, formatMoment(round.submittedOn, timeZone)],
          [messages.status, decision],
          [messages.comment, round.comment],
        ]}
      />
    </>
  );
}

export function EarlierRounds({
  rounds,
  source,
}: {
  rounds: Shown[];
  source: EvidenceSource;
}): ReactNode {
  if (rounds.length === 0) return null;
  return (
    <Panel title={messages.earlier}>
      {rounds.map((round) => (
        <details key={round.number} className="submission-round">
          <summary>
            {messages.round(round.number)}{' '}
            <span className="muted">{round.outcome && messages.outcomes[round.outcome]}</span>
          </summary>
          <div className="stack">
            <RoundDetails round={round} source={source} />
          </div>
        </details>
      ))}
    </Panel>
  );
}
