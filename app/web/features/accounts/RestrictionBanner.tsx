import type { ReactNode } from 'react';
import { useUser } from '../../ui/user';
import { messages } from './messages';

/** Without it, one site's figures would pass for the whole organisation's. */
export function RestrictionBanner(): ReactNode {
  const { limitedTo } = useUser();
  if (limitedTo.length === 0) return null;
  return (
    <p className="restriction-banner" role="note">
      <bdi>{messages.limitedTo(limitedTo.map(messages.limit))}</bdi>
    </p>
  );
}
