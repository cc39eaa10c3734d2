import { Button } from '@blueprintjs/core';
import { Plus, Tick } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { groupsApi, type InterestGroup } from '../../../../contract/interest-groups';
import { useServices } from '../../../ui/services';
import { messages } from '../messages';
import { useToggle } from './use-toggle';

export function FollowButton({ group }: { group: InterestGroup }): ReactNode {
  const { api } = useServices();
  const [isFollowed, toggle] = useToggle(group.isFollowed, (followed) =>
    api(groupsApi.follow, { params: { id: group.id }, body: { followed } }),
  );
  const text = isFollowed ? messages.hub.following : messages.hub.follow;
  return (
    <Button
      icon={isFollowed ? <Tick /> : <Plus />}
      text={text}
      aria-label={`${text} ${group.title}`}
      onClick={toggle}
    />
  );
}
