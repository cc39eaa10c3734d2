import { Button, Menu, MenuItem } from '@blueprintjs/core';
import { Calendar, More, Notifications } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import {
  subscriptionsApi,
  subscriptionWords as words,
  type Subscription,
} from '../../../contract/subscriptions';
import { Dropdown } from '../../ui/Dropdown';
import { Confirm } from '../../ui/Modal';
import { formatMoment } from '../../ui/moments';
import { useServices } from '../../ui/services';
import { useRefresh } from '../../ui/use-call';
import { useUser } from '../../ui/user';
import { kindOf } from './editing';
import { messages } from './messages';

function audienceOf({ owner, recipients }: Subscription, userId: number): string {
  if (owner.id !== userId) return messages.from(owner.name);
  const names = recipients.map(({ id, name, state }) => {
    const who = id === userId ? messages.you : name;
    return state === 'receiving' ? who : `${who} (${messages.states[state]})`;
  });
  return messages.to(new Intl.ListFormat('en-GB').format(names));
}

function stateOf({ paused, nextAt, triggered }: Subscription, timeZone: string): string {
  if (paused) return messages.paused;
  if (nextAt) return messages.next(formatMoment(nextAt, timeZone));
  return triggered ? messages.triggered : messages.watching;
}

export function SubscriptionItem({
  item,
  onEdit,
}: {
  item: Subscription;
  onEdit: () => void;
}): ReactNode {
  const { api, notices } = useServices();
  const user = useUser();
  const refresh = useRefresh();
  const [deleting, setDeleting] = useState(false);
  const act = useMutation({
    mutationFn: (call: () => Promise<unknown>) => call(),
    onSuccess: () => refresh(subscriptionsApi.list),
    onSettled: () => setDeleting(false),
  });
  const { description, paused, lastSentAt } = item;
  const { timeZone } = user.organisation;
  const params = { id: item.id };
  const isOwn = item.owner.id === user.id;
  const stopped = item.recipients.some(({ id, state }) => id === user.id && state === 'stopped');
  const problem = act.error?.message ?? item.problem;

  async function test(): Promise<void> {
    await api(subscriptionsApi.test, { params });
    notices.success(messages.testSent(user.email));
  }
  const pause = (): Promise<unknown> =>
    api(subscriptionsApi.update, { params, body: { paused: !paused } });
  const receive = (): Promise<unknown> =>
    api(subscriptionsApi.receive, { params, body: { receiving: stopped } });
  const menu = (
    <Menu>
      <MenuItem text={messages.test} onClick={() => act.mutate(test)} />
      {isOwn && (
        <>
          <MenuItem text={messages.change} onClick={onEdit} />
          <MenuItem
            text={paused ? messages.resume : messages.pause}
            onClick={() => act.mutate(pause)}
          />
          <MenuItem intent="danger" text={messages.delete} onClick={() => setDeleting(true)} />
        </>
      )}
    </Menu>
  );
  return (
    <li
      className="subscription"
      data-idle={paused || (stopped && !isOwn)}
      aria-busy={act.isPending}
    >
      <span className="subscription-icon">{item.watch ? <Notifications /> : <Calendar />}</span>
      <div className="subscription-words">
        <strong>
          <bdi>{description}</bdi>
        </strong>
        <Facts
          facts={[
            words.range(item.dateRange),
            ...item.filters.map(({ label }) => label),
            audienceOf(item, user.id),
          ]}
        />
        <Facts
          facts={[
            stopped && !isOwn ? messages.stopped : stateOf(item, timeZone),
            lastSentAt ? messages.last(formatMoment(lastSentAt, timeZone)) : messages.neverSent,
          ]}
        />
        {problem && (
          <p className="subscription-problem" role="alert">
            <bdi>{problem}</bdi>
          </p>
        )}
        {(!isOwn || stopped) && (
          <Button
            size="small"
            text={stopped ? messages.receive : messages.stop}
            onClick={() => act.mutate(receive)}
          />
        )}
      </div>
      <Dropdown content={menu}>
        <Button variant="minimal" icon={<More />} aria-label={messages.more(description)} />
      </Dropdown>
      {deleting && (
        <Confirm
          title={messages.deleteTitle[kindOf(item)]}
          question={messages.deleteQuestion(description)}
          action={messages.delete}
          busy={act.isPending}
          onConfirm={() => act.mutate(() => api(subscriptionsApi.remove, { params }))}
          onCancel={() => setDeleting(false)}
        />
      )}
    </li>
  );
}

function Facts({ facts }: { facts: string[] }): ReactNode {
  return (
    <p className="muted">
      <bdi>{facts.join(' · ')}</bdi>
    </p>
  );
}
