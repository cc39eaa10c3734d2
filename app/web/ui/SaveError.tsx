import { Callout } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { httpMessages } from '../../contract/endpoint';
import { messages } from './messages';

export const isClash = (error: Error | null): boolean => error?.message === httpMessages.stale;

export function SaveError({ error }: { error: Error | null }): ReactNode {
  if (!error) return null;
  return (
    <Callout intent="danger" icon={null} compact role="alert">
      {error.message} {isClash(error) && messages.overwrite}
    </Callout>
  );
}
