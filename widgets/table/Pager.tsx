import type { ReactNode } from 'react';
import { PAGER_HEIGHT } from './layout';
import { messages } from './messages';

interface Props {
  page: number;
  pageSize: number;
  count: number;
  truncated: boolean;
  onTurn: (page: number) => void;
}

export function Pager({ page, pageSize, count, truncated, onTurn }: Props): ReactNode {
  const last = Math.min(count, (page + 1) * pageSize);
  const turn = (label: string, to: number, possible: boolean, path: string): ReactNode => (
    <button
      type="button"
      data-screen-only
      aria-label={label}
      aria-disabled={!possible}
      onClick={() => possible && onTurn(to)}
    >
      <svg width={16} height={16} aria-hidden>
        <path d={path} fill="none" stroke="currentColor" strokeWidth={1.5} strokeLinecap="round" />
      </svg>
    </button>
  );
  return (
    <div className="widget-pager" style={{ height: PAGER_HEIGHT }}>
      <span dir="ltr" aria-live="polite">
        {messages.range(page * pageSize + 1, last, count, truncated)}
      </span>
      {count > pageSize && turn(messages.previous, page - 1, page > 0, 'M10 4 6 8l4 4')}
      {count > pageSize && turn(messages.next, page + 1, last < count, 'M6 4l4 4-4 4')}
    </div>
  );
}
