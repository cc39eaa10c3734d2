import { useEffect, type ReactNode } from 'react';
import { useBlocker } from 'react-router-dom';
import { Confirm } from '../../ui/Modal';
import { paths } from '../../ui/paths';
import { messages } from './messages';

/** Asks before any way of leaving loses edits. */
export function LeaveGuard({ isUnsaved }: { isUnsaved: () => boolean }): ReactNode {
  const blocker = useBlocker(({ currentLocation, nextLocation: { pathname, search } }) => {
    const stillEditing =
      pathname === currentLocation.pathname && new URLSearchParams(search).has('edit');
    return !stillEditing && pathname !== paths.login && isUnsaved();
  });
  useEffect(() => {
    const warn = (event: BeforeUnloadEvent): void => {
      if (isUnsaved()) event.preventDefault();
    };
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isUnsaved]);

  if (blocker.state !== 'blocked') return null;
  return (
    <Confirm
      title={messages.discardTitle}
      question={messages.discardQuestion}
      action={messages.discard}
      onConfirm={blocker.proceed}
      onCancel={blocker.reset}
    />
  );
}
