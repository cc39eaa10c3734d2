import { Notifications } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { notificationsApi } from '../../../contract/notifications';
import { Dropdown } from '../../ui/Dropdown';
import { useCall } from '../../ui/use-call';
import { Inbox } from './Inbox';
import { messages } from './messages';

const LOOK_AGAIN_MS = 60_000;

export function Bell(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const count = useCall(
    notificationsApi.unread,
    {},
    { refetchInterval: LOOK_AGAIN_MS, refetchOnWindowFocus: true },
  );
  const unread = count.data?.unread ?? 0;
  function toggle(opens: boolean): void {
    setOpen(opens);
    if (opens) void count.refetch();
  }
  return (
    <Dropdown
      isOpen={isOpen}
      onInteraction={toggle}
      content={<Inbox unread={unread} onFollow={() => setOpen(false)} />}
    >
      <button
        type="button"
        className="band-button band-icon bell"
        aria-label={messages.bell(unread)}
      >
        <Notifications size={14} />
        {unread > 0 && (
          <span className="bell-count" dir="ltr">
            {messages.badge(unread)}
          </span>
        )}
      </button>
    </Dropdown>
  );
}
