import { Button, Callout } from '@blueprintjs/core';
import { Calendar, Envelope, Notifications } from '@blueprintjs/icons';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { subscriptionsApi } from '../../../contract/subscriptions';
import type { View } from '../../../contract/views';
import { Modal } from '../../ui/Modal';
import { FIRST_PAGE, Pager } from '../../ui/Pager';
import { Empty, Loaded } from '../../ui/States';
import { useCall } from '../../ui/use-call';
import { AlertForm } from './AlertForm';
import { kindOf, type Editing } from './editing';
import { messages } from './messages';
import { SubscriptionItem } from './SubscriptionItem';
import { SummaryForm } from './SummaryForm';

const REFRESH_MS = 5000;

export function SubscriptionsDialog({
  view,
  onClose,
}: {
  view: View;
  onClose: () => void;
}): ReactNode {
  const [editing, setEditing] = useState<Editing>();
  const { viewId } = view;
  const back = (): void => setEditing(undefined);
  const Editor = editing?.kind === 'alert' ? AlertForm : SummaryForm;
  return (
    <>
      <Modal title={messages.title} width={600} onClose={onClose}>
        <SubscriptionList viewId={viewId} onEdit={setEditing} />
      </Modal>
      {editing && (
        <Modal
          title={messages[editing.stored ? 'edit' : 'add'][editing.kind]}
          width={600}
          onClose={back}
        >
          <Editor viewId={viewId} stored={editing.stored} onDone={back} />
        </Modal>
      )}
    </>
  );
}

interface ListProps {
  viewId: number;
  onEdit: (editing: Editing) => void;
}

function SubscriptionList({ viewId, onEdit }: ListProps): ReactNode {
  const [paging, setPaging] = useState(FIRST_PAGE);
  const call = useCall(
    subscriptionsApi.list,
    { params: { id: viewId }, query: { ...paging } },
    { gcTime: 0, placeholderData: keepPreviousData, refetchInterval: REFRESH_MS },
  );
  const pastTheEnd = !call.isPlaceholderData && call.data?.items.length === 0 && paging.page > 1;
  if (pastTheEnd) setPaging({ ...paging, page: paging.page - 1 });
  return (
    <Loaded call={call}>
      {({ items, total, delivers }) => (
        <>
          {total === 0 ? (
            <Empty
              icon={<Envelope size={20} />}
              title={messages.none}
              description={messages.noneHelp}
            />
          ) : (
            <ul className="subscriptions">
              {items.map((stored) => (
                <SubscriptionItem
                  key={stored.id}
                  item={stored}
                  onEdit={() => onEdit({ kind: kindOf(stored), stored })}
                />
              ))}
            </ul>
          )}
          {total > FIRST_PAGE.pageSize && <Pager {...paging} total={total} onChange={setPaging} />}
          {!delivers && (
            <Callout compact icon={null}>
              {messages.outboxOnly}
            </Callout>
          )}
          <div className="row actions">
            <Button
              icon={<Notifications />}
              text={messages.add.alert}
              onClick={() => onEdit({ kind: 'alert' })}
            />
            <Button
              intent="primary"
              icon={<Calendar />}
              text={messages.add.summary}
              onClick={() => onEdit({ kind: 'summary' })}
            />
          </div>
        </>
      )}
    </Loaded>
  );
}
