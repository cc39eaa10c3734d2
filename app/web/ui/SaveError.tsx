import { Callout } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { httpMessages } from '../../contract/endpoint';
import { messages } from './messages';

export const isClash = (error: Error | null): boolean => error?.message === httpMessages.stale;

interface SaveErrorProps {
  error: Error | null;
  canSaveAgain?: boolean;
}

export function SaveError({ error, canSaveAgain = true }: SaveErrorProps): ReactNode {
  if (!error) return null;
  return (
    <Callout intent="danger" icon={null} compact role="alert">
      {error.message} {canSaveAgain && isClash(error) && messages.overwrite}
    </Callout>
  );
}
