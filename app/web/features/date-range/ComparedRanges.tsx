import type { ReactNode } from 'react';
import { comparedRanges, formatRange, type DateRange } from 'tessera-esg/registry';
import { messages } from './messages';
import { useDateContext } from './range-state';

/** The periods that trends set these dates against. An unfinished one is cut at today. */
export function ComparedRanges({ dates }: { dates: DateRange }): ReactNode {
  const { today } = useDateContext();
  const { current, previous } = comparedRanges(dates, 'previousPeriod', today);
  const lastYear = comparedRanges(dates, 'previousYear', today).previous;
  const lines: [string, DateRange][] = [
    [current[1] < dates[1] ? messages.soFar : messages.period, current],
    [messages.previousPeriod, previous],
  ];
  if (String(lastYear) !== String(previous)) lines.push([messages.previousYear, lastYear]);
  return (
    <dl className="range-compared">
      {lines.map(([name, range]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <bdi dir="ltr">{formatRange(range)}</bdi>
          </dd>
        </div>
      ))}
    </dl>
  );
}
