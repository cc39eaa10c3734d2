import type { ReactNode } from 'react';
import type { ListedUser } from '../../../../contract/users';
import { StateTag } from '../../../ui/StateTag';
import { messages } from '../messages';

const TONES = {
  active: 'good',
  invited: 'waiting',
  requested: 'waiting',
  inactive: 'plain',
} as const;

export function hasExpired({ membership, invitationExpiresAt }: ListedUser): boolean {
  return membership === 'invited' && (invitationExpiresAt ?? '') < new Date().toISOString();
}

export function StatusTag({ user }: { user: ListedUser }): ReactNode {
  return (
    <StateTag tone={TONES[user.membership]}>
      {hasExpired(user) ? messages.expired : messages.memberships[user.membership]}
    </StateTag>
  );
}
