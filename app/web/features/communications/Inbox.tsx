import { Button, Checkbox, HTMLSelect } from '@blueprintjs/core';
import { Inbox as InboxIcon } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import {
  communicationsApi,
  REQUEST_ACTIONS,
  REQUEST_STATUSES,
  REQUEST_STEPS,
  type Communication,
  type CommunicationKind,
} from '../../../contract/communications';
import { LARGEST_PAGE } from '../../../contract/lists';
import type { Column } from '../../ui/DataTable';
import { formatDayOf } from '../../ui/moments';
import { ServerList } from '../../ui/ServerList';
import { useServices } from '../../ui/services';
import { Empty } from '../../ui/States';
import { useUser } from '../../ui/user';
import { messages } from './messages';
import { Exchange, Stars, StatusTag } from './Parts';
import { RespondDialog, type Responding } from './RespondDialog';

const RATING: Column<Communication> = {
  title: messages.rating,
  sort: 'feedback',
  cell: ({ feedback }) => feedback && <Stars rating={feedback} />,
};

function useColumns(kind: CommunicationKind): Column<Communication>[] {
  const { timeZone } = useUser().organisation;
  return [
    { title: messages.kinds[kind], cell: (item) => <Exchange {...item} /> },
    ...(kind === 'feedback' ? [RATING] : []),
    { title: messages.from, minor: true, cell: ({ raisedBy }) => <bdi>{raisedBy}</bdi> },
    {
      title: messages.date,
      sort: 'date',
      minor: true,
      cell: ({ date }) => (
        <bdi dir="ltr" className="one-line">
          {formatDayOf(date, timeZone)}
        </bdi>
      ),
    },
    {
      title: messages.status,
      sort: 'status',
      minor: kind !== 'request',
      cell: (item) => <StatusTag status={item.status} />,
    },
  ];
}

export function Inbox({ kind }: { kind: CommunicationKind }): ReactNode {
  const { api, notices } = useServices();
  const endpoint = communicationsApi[`${kind}s`];
  const isRequests = kind === 'request';
  const [status, setStatus] = useState('');
  const [items, setItems] = useState<Communication[]>([]);
  const [responding, setResponding] = useState<Responding>();
  const selectOpen = useMutation({
    mutationFn: (search?: string) =>
      api(endpoint, { query: { search, status: 'open', pageSize: LARGEST_PAGE } }),
    onSuccess: ({ data }) =>
      data.length > 0 ? setItems(data) : notices.success(messages.noneOpen),
    onError: ({ message }) => notices.error(message),
  });

  const choice: Column<Communication> = {
    title: messages.select,
    hideTitle: true,
    cell: (item) =>
      item.status !== 'answered' && (
        <Checkbox
          aria-label={messages.selectOf(item.subject || item.request)}
          checked={items.some(({ id }) => id === item.id)}
          onChange={({ target }) =>
            setItems(target.checked ? [...items, item] : items.filter(({ id }) => id !== item.id))
          }
        />
      ),
  };
  const reply: Column<Communication> = {
    title: messages.answer,
    hideTitle: true,
    align: 'end',
    cell: (item) => (
      <Button
        size="small"
        text={item.response ? messages.changeAnswer : messages.answer}
        aria-label={(item.response ? messages.changeAnswerOf : messages.answerOf)(item.subject)}
        onClick={() => setResponding({ items: [item] })}
      />
    ),
  };
  const bulk = isRequests ? (
    REQUEST_ACTIONS.map((action) => (
      <Button
        key={action}
        text={messages.actions[action]}
        disabled={
          items.length === 0 ||
          items.some((item) => !REQUEST_STEPS[action].from.includes(item.status))
        }
        onClick={() => setResponding({ items, action })}
      />
    ))
  ) : (
    <Button text={messages.answerAll(items.length)} onClick={() => setResponding({ items })} />
  );
  const statuses = isRequests ? REQUEST_STATUSES : (['open', 'answered'] as const);

  return (
    <div className="inbox-list">
      <ServerList
        isLive
        label={messages.lists[kind]}
        endpoint={endpoint}
        filter={{ status: status || undefined }}
        read={({ data, total }) => ({ items: data, total })}
        columns={[choice, ...useColumns(kind), ...(isRequests ? [] : [reply])]}
        rowKey={({ id }) => id}
        empty={
          <Empty
            icon={<InboxIcon size={20} />}
            title={messages.none[kind]}
            description={messages.noneHelp}
          />
        }
        controls={(search) => (
          <>
            <HTMLSelect
              aria-label={messages.status}
              value={status}
              options={[
                { value: '', label: messages.anyStatus },
                ...statuses.map((value) => ({ value, label: messages.statuses[value] })),
              ]}
              onChange={({ target }) => setStatus(target.value)}
            />
            <div className="row inbox-bulk">
              <Button
                variant="minimal"
                text={items.length > 0 ? messages.clear : messages.selectOpen}
                onClick={() => (items.length > 0 ? setItems([]) : selectOpen.mutate(search))}
              />
              <bdi className="muted" role="status">
                {items.length > 0 && messages.selected(items.length)}
              </bdi>
              {(isRequests || items.length > 0) && bulk}
            </div>
          </>
        )}
      />
      {responding && (
        <RespondDialog
          {...responding}
          onClose={() => setResponding(undefined)}
          onSent={() => {
            setItems(items.filter(({ id }) => !responding.items.some((sent) => sent.id === id)));
            setResponding(undefined);
          }}
        />
      )}
    </div>
  );
}
