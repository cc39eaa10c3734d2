import { Button } from '@blueprintjs/core';
import { ChevronLeft, Cross, Th, ZoomIn } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import {
  drillable,
  drillDown,
  drilledInto,
  drillUp,
  finerThan,
  markLabel,
  withoutOwn,
  type Pick,
} from '../../../contract/scope';
import { messages } from './messages';

interface MarkBarProps {
  /** What was picked in this chart. */
  own: Pick[];
  onChange: (change: (picks: Pick[], key: string) => Pick[]) => void;
  onRows?: () => void;
}

/** Names the mark that filters the other widgets, and offers the ways into it. */
export function MarkBar({ own, onChange, onRows }: MarkBarProps): ReactNode {
  const label = markLabel({ categories: own });
  const period = drillable(own);
  const finer = period && finerThan(period);
  const look = { variant: 'minimal', size: 'small' } as const;
  return (
    <div className="mark-bar" role="group" aria-label={messages.filteringBy(label)}>
      {drilledInto(own) && (
        <Button
          {...look}
          icon={<ChevronLeft size={14} className="mirrored" />}
          aria-label={messages.drillUp}
          title={messages.drillUp}
          onClick={() => onChange(drillUp)}
        />
      )}
      <bdi className="one-line" title={label}>
        {label}
      </bdi>
      {finer && (
        <Button
          {...look}
          icon={<ZoomIn size={12} />}
          text={messages.drillDown[finer]}
          onClick={() => onChange(drillDown)}
        />
      )}
      {onRows && (
        <Button
          {...look}
          icon={<Th size={12} />}
          text={messages.rows}
          aria-label={messages.seeRows}
          onClick={onRows}
        />
      )}
      <Button
        {...look}
        icon={<Cross size={14} />}
        aria-label={messages.stopFiltering(label)}
        onClick={() => onChange(withoutOwn)}
      />
    </div>
  );
}
