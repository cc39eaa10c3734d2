import { ChevronRight, Tick } from '@blueprintjs/icons';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatDate, formatRange, todayIn } from 'tessera-esg/registry';
import { portalApi, requestLink, type RequestSummary } from '../../../contract/submissions';
import { formatMoment } from '../../ui/moments';
import { Page } from '../../ui/Page';
import { FIRST_PAGE, Pager } from '../../ui/Pager';
import { Empty, Loaded } from '../../ui/States';
import { useCall } from '../../ui/use-call';
import { useUser } from '../../ui/user';
import { RequestTag } from '../submissions';
import { Elsewhere } from './Elsewhere';
import { messages } from './messages';

const DAY_MS = 86_400_000;

function timingOf(request: RequestSummary, timeZone: string): string {
  const { state, isExpired, deadline, submittedOn } = request;
  if (isExpired) return messages.wasDue(formatDate(deadline));
  if (submittedOn && state !== 'returned')
    return messages.submittedOn(formatMoment(submittedOn, timeZone));
  const left = (Date.parse(deadline) - Date.parse(todayIn(timeZone, new Date()))) / DAY_MS;
  return messages.due(formatDate(deadline), Math.max(left, 0));
}

function RequestCard({ request }: { request: RequestSummary & { hasDraft: boolean } }): ReactNode {
  const { timeZone } = useUser().organisation;
  const { id, event, from, to, hasDraft } = request;
  return (
    <Link to={requestLink(id)} className="card request-card">
      <span>
        <strong>
          <bdi>{event}</bdi>
        </strong>
        <small className="muted">
          <bdi>{formatRange([from, to])}</bdi>
        </small>
        <small>
          <bdi>
            {[timingOf(request, timeZone), hasDraft && messages.draft].filter(Boolean).join(' · ')}
          </bdi>
        </small>
      </span>
      <RequestTag {...request} />
      <ChevronRight className="mirrored muted" />
    </Link>
  );
}

function Requests({ show, empty }: { show: 'open' | 'past'; empty?: ReactNode }): ReactNode {
  const [paging, setPaging] = useState(FIRST_PAGE);
  const call = useCall(
    portalApi.listRequests,
    { query: { show, ...paging } },
    { placeholderData: keepPreviousData, staleTime: 0 },
  );
  return (
    <Loaded call={call}>
      {({ items, total }) =>
        total === 0 ? (
          empty
        ) : (
          <section className="request-list" aria-label={messages[show]}>
            <h2 className="eyebrow">{messages[show]}</h2>
            {items.map((request) => (
              <RequestCard key={request.id} request={request} />
            ))}
            {total > FIRST_PAGE.pageSize && (
              <Pager {...paging} total={total} onChange={setPaging} />
            )}
          </section>
        )
      }
    </Loaded>
  );
}

export function RequestsPage(): ReactNode {
  const { name } = useUser().organisation;
  const none = (
    <div className="card">
      <Empty
        icon={<Tick size={20} />}
        title={messages.noneOpen}
        description={messages.noneOpenHelp}
      />
    </div>
  );
  return (
    <Page
      title={messages.requests}
      trail={[{ label: name }]}
      description={<bdi>{messages.about(name)}</bdi>}
    >
      <Requests show="open" empty={none} />
      <Elsewhere />
      <Requests show="past" />
    </Page>
  );
}
