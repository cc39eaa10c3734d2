import { Button, Callout, type Intent } from '@blueprintjs/core';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { reportLink, reportsApi, type ReportDetail } from '../../../../contract/reports';
import { RemarkDialog } from '../RemarkDialog';
import { useReportChange } from '../use-report-change';
import { words } from './words';

const DECISIONS = ['reject', 'askImprovements', 'approve'] as const;
type Decision = (typeof DECISIONS)[number];
const INTENTS: Record<Decision, Intent> = {
  reject: 'danger',
  askImprovements: 'primary',
  approve: 'primary',
};

interface DecisionsProps {
  report: ReportDetail;
  /** What the reviewer should know before approving. */
  cautions: string[];
}

function DecisionDialog({
  report,
  cautions,
  event,
  onClose,
}: DecisionsProps & { event: Decision; onClose: () => void }): ReactNode {
  const { title, help, label, action, done } = words.decisions[event];
  // The round that was on screen when the dialog opened is the one that is decided.
  const [round] = useState(report.round);
  const decide = useReportChange({
    run: (api, comment: string) =>
      api(reportsApi.act, {
        params: { id: report.id },
        body: { event, round, comment: comment || undefined },
      }),
    done,
    after: onClose,
    showsError: true,
  });
  const approves = event === 'approve';
  return (
    <RemarkDialog
      {...{ title, label, action, onClose }}
      intent={INTENTS[event]}
      isOptional={approves}
      sending={decide}
      onSubmit={decide.mutate}
    >
      <p>{help}</p>
      {approves && cautions.length > 0 && (
        <Callout intent="warning" icon={null} compact>
          {cautions.join(' ')}
        </Callout>
      )}
    </RemarkDialog>
  );
}

/** A button for each event that this user may send the report now. */
export function Decisions(props: DecisionsProps): ReactNode {
  const { id, events } = props.report;
  const navigate = useNavigate();
  const [deciding, setDeciding] = useState<Decision>();
  const params = { id };
  const withdraw = useReportChange({
    run: (api) => api(reportsApi.act, { params, body: { event: 'withdraw' } }),
    done: words.withdrawn,
  });
  const restart = useReportChange({
    run: (api) => api(reportsApi.act, { params, body: { event: 'newVersion' } }),
    done: words.versionStarted,
    after: ({ data }) => void navigate(reportLink('edit', data)),
  });
  return (
    <>
      {events.includes('withdraw') && (
        <Button
          text={words.withdraw}
          loading={withdraw.isPending}
          onClick={() => withdraw.mutate()}
        />
      )}
      {events.includes('newVersion') && (
        <Button
          text={words.newVersion}
          loading={restart.isPending}
          onClick={() => restart.mutate()}
        />
      )}
      {DECISIONS.filter((event) => events.includes(event)).map((event) => (
        <Button
          key={event}
          intent={event === 'approve' ? 'primary' : 'none'}
          text={words.decisions[event].action}
          onClick={() => setDeciding(event)}
        />
      ))}
      {deciding && (
        <DecisionDialog {...props} event={deciding} onClose={() => setDeciding(undefined)} />
      )}
    </>
  );
}
