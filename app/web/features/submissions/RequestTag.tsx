import type { ReactNode } from 'react';
import type { RequestStatus } from '../../../contract/events';
import type { RequestSummary } from '../../../contract/submissions';
import { StateTag, type Tone } from '../../ui/StateTag';
import { messages } from './messages';

export const REQUEST_TONES: Record<RequestStatus, Tone> = {
  open: 'plain',
  submitted: 'waiting',
  returned: 'bad',
  accepted: 'good',
  expired: 'bad',
};

export function RequestTag({
  state,
  isExpired,
}: Pick<RequestSummary, 'state' | 'isExpired'>): ReactNode {
  const shown = isExpired ? 'expired' : state;
  return <StateTag tone={REQUEST_TONES[shown]}>{messages.states[shown]}</StateTag>;
}
