import { Button, Callout } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { nextState, type DataSetEvent } from '../../../../../machines/data-set-stepper';
import { dataSetsApi, type DataSet } from '../../../../contract/data-sets';
import { Confirm, Modal } from '../../../ui/Modal';
import { useServices } from '../../../ui/services';
import { Loaded } from '../../../ui/States';
import { useRefresh } from '../../../ui/use-call';
import { messages as shared } from '../messages';
import { qualityMessages as messages } from './messages';
import { Overlaps } from './Overlaps';
import { ReplaceDialog } from './ReplaceDialog';
import { useChecks } from './use-checks';

const CHANGES = ['replace', 'withdraw', 'restore'] as const;
export type Change = (typeof CHANGES)[number];

/** What the machine allows from a data set's state. */
export function changesFor({ id, processState }: DataSet): Change[] {
  const events: Record<Change, DataSetEvent> = {
    replace: { type: 'REPLACE', by: id },
    withdraw: { type: 'WITHDRAW' },
    restore: { type: 'RESTORE' },
  };
  return CHANGES.filter((change) => nextState(processState, events[change]));
}

interface Props {
  dataSet: DataSet;
  onClose: () => void;
}

export function ChangeDialog({ change, ...props }: Props & { change: Change }): ReactNode {
  if (change === 'replace') return <ReplaceDialog {...props} />;
  return change === 'withdraw' ? <Withdraw {...props} /> : <Restore {...props} />;
}

function Withdraw({ dataSet: { id, fileName, replaces }, onClose }: Props): ReactNode {
  const { api, notices } = useServices();
  const refresh = useRefresh();
  const withdraw = useMutation({
    mutationFn: () => api(dataSetsApi.withdrawDataSet, { params: { id } }),
    onSuccess: () => notices.success(messages.withdrawn),
    onError: (error) => notices.error(error.message),
    onSettled: () => refresh().then(onClose),
  });
  return (
    <Confirm
      title={messages.withdrawTitle(fileName)}
      question={messages.withdrawQuestion(replaces.length > 0)}
      action={messages.withdraw}
      busy={withdraw.isPending}
      onConfirm={withdraw.mutate}
      onCancel={onClose}
    />
  );
}

function Restore({ dataSet: { id, fileName }, onClose }: Props): ReactNode {
  const { api, notices } = useServices();
  const refresh = useRefresh();
  const { call, choice, choose, decision } = useChecks(id);
  const restore = useMutation({
    mutationFn: () => api(dataSetsApi.restoreDataSet, { params: { id }, body: { ...decision } }),
    onSuccess() {
      notices.success(messages.restored);
      onClose();
    },
    onError: () => void call.refetch(),
    onSettled: () => void refresh(),
  });
  return (
    <Modal title={messages.restoreTitle(fileName)} onClose={onClose} width={640}>
      {restore.error && (
        <Callout intent="danger" icon={null} compact role="alert">
          {restore.error.message}
        </Callout>
      )}
      <Loaded call={call}>
        {({ overlaps }) =>
          overlaps.length > 0 ? (
            <div className="card">
              <Overlaps overlaps={overlaps} choice={choice} onChoice={choose} />
            </div>
          ) : (
            <p>
              <bdi>{messages.restoreClear}</bdi>
            </p>
          )
        }
      </Loaded>
      <div className="row actions">
        <Button text={shared.cancel} onClick={onClose} />
        <Button
          intent="primary"
          text={messages.restore}
          disabled={!decision}
          loading={restore.isPending}
          onClick={() => restore.mutate()}
        />
      </div>
    </Modal>
  );
}
