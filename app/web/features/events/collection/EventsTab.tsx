import { Button } from '@blueprintjs/core';
import { Calendar, Edit } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router-dom';
import { formatDate, formatRange } from 'tessera-esg/registry';
import { eventsApi, type ListedEvent } from '../../../../contract/events';
import type { Column } from '../../../ui/DataTable';
import { paths } from '../../../ui/paths';
import { ServerList } from '../../../ui/ServerList';
import { StateTag } from '../../../ui/StateTag';
import { Empty } from '../../../ui/States';
import { EventDialog } from '../form/EventDialog';
import { messages } from '../messages';
import { EventAnswers } from './EventAnswers';
import { ProgressBar } from './Standing';

const words = messages.collection;
const TAB = `${paths.partners}?type=events`;

const figure = (
  title: string,
  part: 'asked' | 'submitted' | 'accepted' | 'expired',
): Column<ListedEvent> => ({
  title,
  align: 'end',
  minor: true,
  cell: ({ progress }) => progress?.[part].toLocaleString('en'),
});

const COLUMNS: Column<ListedEvent>[] = [
  {
    title: words.event,
    sort: 'name',
    cell: ({ id, name, from, to }) => (
      <span className="event-cell">
        <Link to={`${TAB}&event=${id}`}>
          <bdi>{name}</bdi>
        </Link>
        <bdi className="muted" dir="ltr">
          {formatRange([from, to])}
        </bdi>
      </span>
    ),
  },
  {
    title: words.deadline,
    sort: 'deadline',
    cell: ({ deadline }) => deadline && <bdi dir="ltr">{formatDate(deadline)}</bdi>,
  },
  {
    title: words.status,
    minor: true,
    cell: ({ status }) => (
      <StateTag tone={status === 'open' ? 'good' : 'plain'}>
        {messages.eventStatuses[status]}
      </StateTag>
    ),
  },
  {
    title: words.progress,
    cell: ({ progress }) =>
      progress && (
        <span className="event-cell">
          <bdi>{words.answered(progress.submitted + progress.accepted, progress.asked)}</bdi>
          <ProgressBar progress={progress} />
        </span>
      ),
  },
  figure(words.asked, 'asked'),
  figure(messages.statuses.submitted, 'submitted'),
  figure(messages.statuses.accepted, 'accepted'),
  figure(messages.statuses.expired, 'expired'),
];

/** The events that collect data, or with `event` in the address, who has answered one of them. */
export function EventsTab(): ReactNode {
  const navigate = useNavigate();
  const id = Number(useSearchParams()[0].get('event'));
  const [opened, setOpened] = useState<number>();
  const edit: Column<ListedEvent> = {
    title: words.actions,
    hideTitle: true,
    align: 'end',
    minor: true,
    cell: (event) => (
      <Button
        variant="minimal"
        icon={<Edit />}
        aria-label={words.editOf(event.name)}
        onClick={() => setOpened(event.id)}
      />
    ),
  };
  return (
    <>
      {id ? (
        <EventAnswers key={id} id={id} back={TAB} onEdit={() => setOpened(id)} />
      ) : (
        <ServerList
          isLive
          label={words.list}
          endpoint={eventsApi.list}
          fixed={{ collects: 'true' }}
          read={({ data, total }) => ({ items: data, total })}
          columns={[...COLUMNS, edit]}
          rowKey={(event) => event.id}
          empty={
            <Empty
              icon={<Calendar size={20} />}
              title={words.empty}
              description={words.emptyHelp}
            />
          }
        />
      )}
      {opened && (
        <EventDialog
          opened={opened}
          onClose={() => setOpened(undefined)}
          onDeleted={() => void navigate(TAB, { replace: true })}
        />
      )}
    </>
  );
}
