import { Tag } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import type { ListedUser } from '../../../../contract/users';
import { messages } from '../messages';

export function hasExpired({ membership, invitationExpiresAt }: ListedUser): boolean {
  return membership === 'invited' && (invitationExpiresAt ?? '') < new Date().toISOString();
}

export function StatusTag({ user }: { user: ListedUser }): ReactNode {
  return (
    <Tag minimal round className="user-status" data-status={user.membership}>
      {hasExpired(user) ? messages.expired : messages.memberships[user.membership]}
    </Tag>
  );
}
