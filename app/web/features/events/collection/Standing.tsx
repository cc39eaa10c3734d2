import type { ReactNode } from 'react';
import type { Progress } from '../../../../contract/events';

export const PARTS = ['accepted', 'submitted', 'expired'] as const;

/** The figures always stand beside it. */
export function ProgressBar({ progress }: { progress: Progress }): ReactNode {
  return (
    <span className="event-bar" aria-hidden>
      {PARTS.map((part) => (
        <i
          key={part}
          data-part={part}
          style={{ inlineSize: `${(100 * progress[part]) / (progress.asked || 1)}%` }}
        />
      ))}
    </span>
  );
}
