import type { ReactNode } from 'react';
import { formatDate } from 'tessera-esg/registry';
import { surveysApi } from '../../../../contract/survey-api';
import { type PollStats } from '../../../../contract/surveys';
import { DataTable, type Column } from '../../../ui/DataTable';
import { DeleteButton } from '../../../ui/DeleteButton';
import { Modal } from '../../../ui/Modal';
import { useServices } from '../../../ui/services';
import { Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { messages } from '../messages';
import { percent, PollBars } from '../PollBars';
import { CloseButton } from './CloseButton';
import { audienceOf } from './places';
import { RoundProgress } from './RoundStatus';

type Group = PollStats['departments'][number];

function Breakdown({ poll, by }: { poll: PollStats; by: 'departments' | 'locations' }): ReactNode {
  const columns: Column<Group>[] = [
    { title: messages.by[by], cell: ({ name }) => <bdi>{name ?? messages.merged}</bdi> },
    { title: messages.votes, align: 'end', cell: ({ responses }) => responses },
    ...poll.options.map(({ name }, at): Column<Group> => ({
      title: name,
      align: 'end',
      cell: ({ options }) => percent(options[at]?.value ?? 0),
    })),
  ];
  return (
    <div className="card poll-breakdown">
      <DataTable label={messages.by[by]} columns={columns} rows={poll[by]} />
    </div>
  );
}

export function PollDialog({ id, onClose }: { id: number; onClose: () => void }): ReactNode {
  const { api } = useServices();
  const params = { id };
  const call = useCall(surveysApi.pollStats, { params }, { staleTime: 0 });
  return (
    <Modal title={messages.poll} width={720} onClose={onClose}>
      <Loaded call={call}>
        {(poll) => (
          <>
            <div className="poll-head">
              <h3>
                <bdi>{poll.poll}</bdi>
              </h3>
              <p className="muted">
                <bdi>{`${audienceOf(poll)} · ${formatDate(poll.date)}`}</bdi>
              </p>
            </div>
            {poll.status !== 'published' && (
              <ul className="poll-options">
                {poll.options.map(({ name }) => (
                  <li key={name}>
                    <bdi>{name}</bdi>
                  </li>
                ))}
              </ul>
            )}
            {poll.status === 'open' && <RoundProgress round={poll} />}
            <PollBars poll={poll} />
            {poll.status === 'published' && (
              <>
                <Breakdown poll={poll} by="departments" />
                <Breakdown poll={poll} by="locations" />
                <p className="muted">{messages.mergedHelp(poll.minimum)}</p>
              </>
            )}
            <div className="row actions">
              <DeleteButton
                action={messages.deletePoll}
                question={messages.deletePollQuestion}
                success={messages.pollDeleted}
                remove={() => api(surveysApi.removePoll, { params })}
                onDeleted={onClose}
              />
              {poll.status === 'open' && <CloseButton round={poll} />}
            </div>
          </>
        )}
      </Loaded>
    </Modal>
  );
}
