import { Star, StarEmpty } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import type { Communication, CommunicationStatus } from '../../../contract/communications';
import { StateTag, type Tone } from '../../ui/StateTag';
import { messages } from './messages';

export const RATINGS = [1, 2, 3, 4, 5];

const TONES: Record<CommunicationStatus, Tone> = {
  open: 'waiting',
  accepted: 'plain',
  declined: 'bad',
  completed: 'good',
  answered: 'good',
};

export function StatusTag({ status }: { status: CommunicationStatus }): ReactNode {
  return <StateTag tone={TONES[status]}>{messages.statuses[status]}</StateTag>;
}

export function Stars({ rating }: { rating: number }): ReactNode {
  return (
    <span className="stars" role="img" aria-label={messages.stars(rating)}>
      {RATINGS.map((at) =>
        at <= rating ? <Star key={at} size={14} /> : <StarEmpty key={at} size={14} />,
      )}
    </span>
  );
}

/** What was sent, and its answer. */
export function Exchange({ subject, question, response }: Communication): ReactNode {
  return (
    <div className="exchange typed-text">
      {subject && <strong dir="auto">{subject}</strong>}
      {question && <p dir="auto">{question}</p>}
      {response && <blockquote dir="auto">{response}</blockquote>}
    </div>
  );
}
