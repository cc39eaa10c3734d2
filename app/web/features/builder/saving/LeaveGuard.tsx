import { useEffect, type ReactNode } from 'react';
import { useBlocker } from 'react-router-dom';
import { paths } from '../../../ui/paths';
import { DiscardDialog } from '../../drafts';

interface LeaveGuardProps {
  isUnsaved: () => boolean;
  onDiscard: () => void;
}

/** Asks before leaving with edits. Signing in again does not ask, and the draft waits. */
export function LeaveGuard({ isUnsaved, onDiscard }: LeaveGuardProps): ReactNode {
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
  const leave = (): void => {
    onDiscard();
    blocker.proceed();
  };
  return <DiscardDialog onConfirm={leave} onCancel={blocker.reset} />;
}
