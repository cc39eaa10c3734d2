import { Tag } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import type { RequestSummary } from '../../../contract/submissions';
import { messages } from './messages';

export function StateTag({
  state,
  isExpired,
}: Pick<RequestSummary, 'state' | 'isExpired'>): ReactNode {
  const shown = isExpired ? 'expired' : state;
  return (
    <Tag minimal round className="submission-state" data-state={shown}>
      {messages.states[shown]}
    </Tag>
  );
}
