import { Button } from '@blueprintjs/core';
import { Notifications, Tick } from '@blueprintjs/icons';
import { keepPreviousData, useMutation } from '@tanstack/react-query';
import { useRef, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { notificationsApi, type Notification } from '../../../contract/notifications';
import { formatMoment } from '../../ui/moments';
import { FIRST_PAGE, Pager } from '../../ui/Pager';
import { useServices } from '../../ui/services';
import { Empty, Loaded } from '../../ui/States';
import { useCall, useRefresh } from '../../ui/use-call';
import { useUser } from '../../ui/user';
import { messages } from './messages';

const PAGE_SIZE = 5;

export function Inbox({ unread, onFollow }: { unread: number; onFollow: () => void }): ReactNode {
  const { api, notices } = useServices();
  const refresh = useRefresh();
  const panel = useRef<HTMLElement>(null);
  const [paging, setPaging] = useState({ ...FIRST_PAGE, pageSize: PAGE_SIZE });
  const call = useCall(
    notificationsApi.list,
    { query: paging },
    { placeholderData: keepPreviousData },
  );
  const marking = useMutation({
    mutationFn: (id?: number) => api(notificationsApi.markRead, { body: { id } }),
    onSuccess: () => refresh(notificationsApi.list, notificationsApi.unread),
    onError: (error) => notices.error(error.message),
  });
  function mark(id?: number): void {
    // The button that has the focus is about to go.
    panel.current?.focus({ preventScroll: true });
    marking.mutate(id);
  }
  return (
    <section ref={panel} className="inbox" tabIndex={-1} aria-label={messages.notifications}>
      <div className="row inbox-head">
        <h2>{messages.notifications}</h2>
        {unread > 0 && (
          <Button
            variant="minimal"
            size="small"
            intent="primary"
            text={messages.markAll}
            onClick={() => mark()}
          />
        )}
      </div>
      <Loaded call={call}>
        {({ items, total }) =>
          total === 0 ? (
            <Empty
              icon={<Notifications size={20} />}
              title={messages.empty}
              description={messages.emptyHelp}
            />
          ) : (
            <>
              <ul>
                {items.map((item) => (
                  <Item
                    key={item.id}
                    item={item}
                    onRead={() => mark(item.id)}
                    onFollow={onFollow}
                  />
                ))}
              </ul>
              {total > PAGE_SIZE && <Pager {...paging} total={total} onChange={setPaging} />}
            </>
          )
        }
      </Loaded>
    </section>
  );
}

interface ItemProps {
  item: Notification;
  onRead: () => void;
  onFollow: () => void;
}

function Item({ item, onRead, onFollow }: ItemProps): ReactNode {
  const { title, body, link, createdAt, isRead } = item;
  const { timeZone } = useUser().organisation;
  function follow(): void {
    if (!isRead) onRead();
    onFollow();
  }
  return (
    <li data-read={isRead}>
      <div>
        <p className="inbox-title">
          {link ? (
            <Link to={link} onClick={follow}>
              {title}
            </Link>
          ) : (
            title
          )}
        </p>
        {body && <p className="muted">{body}</p>}
        <p className="muted inbox-time">
          <time dateTime={createdAt}>{formatMoment(createdAt, timeZone)}</time>
        </p>
      </div>
      {!isRead && (
        <Button
          variant="minimal"
          size="small"
          icon={<Tick size={14} />}
          title={messages.markRead}
          aria-label={messages.markOne(title)}
          onClick={onRead}
        />
      )}
    </li>
  );
}
