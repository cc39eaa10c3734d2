import { Button } from '@blueprintjs/core';
import { keepPreviousData, useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { shareLinksApi, type ShareLink } from '../../../contract/share-links';
import { Confirm } from '../../ui/Modal';
import { formatMoment } from '../../ui/moments';
import { Pager } from '../../ui/Pager';
import { useServices } from '../../ui/services';
import { Loaded } from '../../ui/States';
import { useCall, useRefresh } from '../../ui/use-call';
import { useUser } from '../../ui/user';
import { choiceLabel } from '../date-range';
import { messages } from './messages';

interface LinkListProps {
  viewId: number;
  onShow: (link: ShareLink) => void;
  onRevoked: (id: number) => void;
}

const FEW = 5;
const nameOf = ({ id, name }: ShareLink): string => name || messages.unnamed(id);

export function LinkList({ viewId, onShow, onRevoked }: LinkListProps): ReactNode {
  const { api, notices } = useServices();
  const { timeZone } = useUser().organisation;
  const refresh = useRefresh();
  const [paging, setPaging] = useState({ page: 1, pageSize: FEW });
  const [doomed, setDoomed] = useState<ShareLink>();
  const call = useCall(
    shareLinksApi.list,
    { params: { id: viewId }, query: paging },
    { placeholderData: keepPreviousData },
  );
  const revoke = useMutation({
    mutationFn: ({ id }: ShareLink) => api(shareLinksApi.revoke, { params: { id } }),
    onSuccess({ id }) {
      notices.success(messages.revoked);
      onRevoked(id);
    },
    onError: (error) => notices.error(error.message),
    onSettled: () => refresh(shareLinksApi.list).then(() => setDoomed(undefined)),
  });

  function row(link: ShareLink): ReactNode {
    const name = nameOf(link);
    const facts = [
      messages.state[link.state](formatMoment(link.expiresAt, timeZone)),
      link.dateRange && choiceLabel(link.dateRange),
      ...link.filters.map(({ label }) => label),
      messages.by(link.sharedBy),
    ];
    return (
      <li key={link.id} data-state={link.state}>
        <div>
          <bdi className="one-line">{name}</bdi>
          <bdi className="muted">{facts.join(' · ')}</bdi>
        </div>
        {link.token && (
          <Button
            size="small"
            text={messages.show}
            aria-label={messages.showNamed(name)}
            onClick={() => onShow(link)}
          />
        )}
        {link.state === 'active' && (
          <Button
            size="small"
            text={messages.revoke}
            aria-label={messages.revokeNamed(name)}
            onClick={() => setDoomed(link)}
          />
        )}
      </li>
    );
  }

  return (
    <section className="link-list" aria-label={messages.links}>
      <h3 className="eyebrow">{messages.links}</h3>
      <Loaded call={call}>
        {({ items, total }) => (
          <>
            {total === 0 ? <p className="muted">{messages.noLinks}</p> : <ul>{items.map(row)}</ul>}
            {total > FEW && <Pager {...paging} total={total} onChange={setPaging} />}
          </>
        )}
      </Loaded>
      {doomed && (
        <Confirm
          title={messages.revokeTitle}
          question={messages.revokeQuestion(nameOf(doomed))}
          action={messages.revoke}
          busy={revoke.isPending}
          onConfirm={() => revoke.mutate(doomed)}
          onCancel={() => setDoomed(undefined)}
        />
      )}
    </section>
  );
}
