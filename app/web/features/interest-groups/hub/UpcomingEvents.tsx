import { Button } from '@blueprintjs/core';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatDate } from 'tessera-esg/registry';
import { groupsApi, type GroupEvent } from '../../../../contract/interest-groups';
import { LARGEST_PAGE } from '../../../../contract/lists';
import { Failed } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { useUser } from '../../../ui/user';
import { links } from '../links';
import { messages } from '../messages';

const AT_FIRST = 3;

function when({ startDate, endDate }: GroupEvent): string {
  const [[firstDay = '', start], [lastDay = '', end]] = [startDate.split('T'), endDate.split('T')];
  const opening = [formatDate(firstDay), start].filter(Boolean).join(', ');
  const closing = [lastDay !== firstDay && formatDate(lastDay), end].filter(Boolean).join(', ');
  return closing ? `${opening} – ${closing}` : opening;
}

/** Of one group, or of those that the reader follows. It shows nothing while there are none. */
export function UpcomingEvents({ groupId }: { groupId?: number }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const query = { from: useUser().today, pageSize: LARGEST_PAGE };
  const params = { id: groupId ?? 0 };
  const own = useCall(groupsApi.events, { params, query }, { enabled: Boolean(groupId) });
  const followed = useCall(groupsApi.followedEvents, { query }, { enabled: !groupId });
  const { data, error, refetch } = groupId ? own : followed;
  if (error) return <Failed error={error} onRetry={() => void refetch()} />;
  if (!data?.total) return null;
  return (
    <section className="card upcoming">
      <h2>{messages.events.upcoming}</h2>
      <ul className="plain-list stack">
        {data.data.slice(0, showsAll ? undefined : AT_FIRST).map((event) => (
          <li key={event.id} style={{ borderColor: event.colour }}>
            <strong>
              <bdi>{event.name}</bdi>
            </strong>
            <p className="muted">
              <bdi dir="ltr">{when(event)}</bdi>
              {!groupId && (
                <>
                  {' · '}
                  <Link to={links.inHub(event.groupId)}>
                    <bdi>{event.group}</bdi>
                  </Link>
                </>
              )}
            </p>
            {groupId && event.description && (
              <p className="typed-text" dir="auto">
                {event.description}
              </p>
            )}
          </li>
        ))}
      </ul>
      {!showsAll && data.total > AT_FIRST && (
        <Button text={messages.events.showAll(data.total)} onClick={() => setShowsAll(true)} />
      )}
    </section>
  );
}
