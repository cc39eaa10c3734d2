import { Button, ProgressBar } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { suppliersApi, type InvitationBatch } from '../../../../contract/suppliers';
import { PROBLEM_COLUMNS, RowPreview } from '../../../ui/RowPreview';
import { useServices } from '../../../ui/services';
import { useCall, useRefresh } from '../../../ui/use-call';
import { messages } from '../messages';

const POLL_MS = 500;
const COUNTS = [
  'NumberOfInvitationSent',
  'NumberOfExistingCustomerAttached',
  'NumberOfAlreadyAttachedCustomers',
] as const;

/** Follows a list of invitations to its end. It keeps asking while the server is away. */
export function BatchProgress({
  first,
  onClose,
}: {
  first: InvitationBatch;
  onClose: () => void;
}): ReactNode {
  const { api, notices } = useServices();
  const refresh = useRefresh();
  const request = { params: { id: first.id } };
  const call = useCall(suppliersApi.batch, request, {
    initialData: first,
    refetchInterval: ({ state }) => state.data?.state === 'running' && POLL_MS,
  });
  const batch = call.data ?? first;
  const { state, done, total, problems } = batch;
  const stop = useMutation({
    mutationFn: () => api(suppliersApi.stop, request),
    onError: (error) => notices.error(error.message),
  });
  const [refreshLists] = useState(() => () => refresh(suppliersApi.list, suppliersApi.invited));
  useEffect(() => void refreshLists(), [state, refreshLists]);

  const isRunning = state === 'running';
  const titles = { running: messages.progress, stopped: messages.stopped, done: messages.finished };
  return (
    <div className="stack batch">
      <h2 role="status">{titles[state](done, total)}</h2>
      {isRunning && <ProgressBar value={done / total} aria-label={messages.invite} />}
      <dl>
        {COUNTS.map((key) => (
          <div key={key}>
            <dt className="muted">{messages.counts[key]}</dt>
            <dd>{batch[key].toLocaleString('en')}</dd>
          </div>
        ))}
      </dl>
      <RowPreview
        title={messages.passedOver(problems.length)}
        columns={PROBLEM_COLUMNS.toSpliced(1, 1)}
        rows={problems}
      />
      <div className="row actions">
        {isRunning && <span className="muted">{messages.goesOn}</span>}
        {isRunning && (
          <Button text={messages.stop} loading={stop.isPending} onClick={() => stop.mutate()} />
        )}
        <Button text={messages.close} onClick={onClose} />
      </div>
    </div>
  );
}

/** The lists that were still running when this tab was opened, or their dialog was closed. */
export function RunningBatches(): ReactNode {
  const running = useCall(suppliersApi.running, {}, { gcTime: 0 }).data?.data ?? [];
  const [closed, setClosed] = useState<number[]>([]);
  return running
    .filter(({ id }) => !closed.includes(id))
    .map((batch) => (
      <div key={batch.id} className="card batch-card">
        <BatchProgress first={batch} onClose={() => setClosed([...closed, batch.id])} />
      </div>
    ));
}
