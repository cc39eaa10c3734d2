import type { ReactNode } from 'react';
import type { Poll } from '../../../contract/surveys';
import { messages } from './messages';

export const percent = (value: number | null): string => `${Math.round(value ?? 0)}%`;

/** The totals of a poll, or why there are none. */
export function PollBars({ poll: { status, options } }: { poll: Poll }): ReactNode {
  if (status !== 'published') {
    return (
      <p className="muted">{status === 'open' ? messages.hiddenWhileOpen : messages.withheld}</p>
    );
  }
  return (
    <ul className="poll-bars">
      {options.map(({ id, name, responses, value }) => (
        <li key={id}>
          <bdi>{name}</bdi>
          <bdi className="muted">{messages.voteCount(responses ?? 0)}</bdi>
          <strong>{percent(value)}</strong>
          <span className="poll-bar">
            <span style={{ inlineSize: `${value}%` }} />
          </span>
        </li>
      ))}
    </ul>
  );
}
