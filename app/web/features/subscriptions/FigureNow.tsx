import type { ReactNode } from 'react';
import { formatValue } from 'tessera-esg/registry';
import { isPast, type Figure, type Limit } from '../../../contract/subscriptions';
import { messages } from './messages';

interface FigureNowProps extends Pick<Limit, 'direction'> {
  figure: Figure | undefined;
  threshold: number | undefined;
  busy: boolean;
  /** This very alert has mailed already. */
  told: boolean;
}

/** The figure as it stands, and what saving will therefore do. */
export function FigureNow({ figure, busy, direction, threshold, told }: FigureNowProps): ReactNode {
  const known = (figure?.readings ?? [])
    .flatMap(({ label, value }) => (value === null ? [] : { label, value }))
    .sort((a, b) => a.value - b.value);
  const nearest = known.at(direction === 'above' ? -1 : 0);
  const past = threshold !== undefined && isPast(nearest?.value ?? null, { direction, threshold });
  const already = told ? messages.alreadyTold : messages.already(direction);
  const isAny = figure?.part === 'any';
  const facts = [
    isAny ? messages.extreme[direction] : messages.now,
    isAny && nearest?.label,
    figure?.dates,
  ];
  return (
    <div className="figure-now" role="status" aria-busy={busy} data-past={past}>
      {figure ? (
        <>
          <bdi className="muted">{facts.filter(Boolean).join(' · ')}</bdi>
          <bdi className="figure-now-value">
            {nearest ? formatValue(nearest.value, figure.unit) : messages.noData}
          </bdi>
          <span>
            <bdi>{past ? already : messages.once}</bdi>
          </span>
        </>
      ) : (
        <bdi>{busy ? messages.reading : messages.noFigures}</bdi>
      )}
    </div>
  );
}
