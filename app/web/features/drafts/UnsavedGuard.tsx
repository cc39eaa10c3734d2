import type { ReactNode } from 'react';
import { useBeforeUnload, useBlocker } from 'react-router-dom';
import { paths } from '../../ui/paths';
import { DiscardDialog } from './DiscardDialog';

/** Give it to `navigate` to leave a form that has just been saved. */
export const SAVED = { state: { isSaved: true } };

/** Asks before a page with edits is left. */
export function UnsavedGuard({ isDirty }: { isDirty: boolean }): ReactNode {
  const blocker = useBlocker(
    ({ nextLocation }) =>
      isDirty && !nextLocation.state?.isSaved && nextLocation.pathname !== paths.login,
  );
  useBeforeUnload((event) => isDirty && event.preventDefault());
  if (blocker.state !== 'blocked') return null;
  return <DiscardDialog onConfirm={blocker.proceed} onCancel={blocker.reset} />;
}
