import { Button } from '@blueprintjs/core';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { formatRange, type DateRange } from 'tessera-esg/registry';
import { eventsApi, READS_EVENTS } from '../../../contract/events';
import { SearchBox } from '../../ui/SearchBox';
import { useCall } from '../../ui/use-call';
import { useDebounced } from '../../ui/use-debounced';
import { useCanIfSignedIn } from '../../ui/user';
import { messages } from './messages';
import { useDateContext } from './range-state';

const OFFERED = 5;

interface EventRangesProps {
  dates: DateRange | null;
  onChoose: (range: DateRange) => void;
}

/** The latest events that have begun, with a search once there are more than fit. */
export function EventRanges({ dates, onChoose }: EventRangesProps): ReactNode {
  const { today } = useDateContext();
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed.trim()) || undefined;
  const { data, isPlaceholderData } = useCall(
    eventsApi.list,
    { query: { search, to: today, pageSize: OFFERED } },
    { enabled: useCanIfSignedIn(READS_EVENTS), placeholderData: keepPreviousData },
  );
  const isSearching = Boolean(typed || search) || isPlaceholderData;
  if (!data || (data.total === 0 && !isSearching)) return null;
  return (
    <div className="range-events" role="group" aria-label={messages.events}>
      <span className="eyebrow">{messages.events}</span>
      {(isSearching || data.total > OFFERED) && (
        <SearchBox value={typed} onChange={setTyped} label={messages.findEvents} />
      )}
      {data.data.map(({ id, name, from, to }) => {
        const range: DateRange = [from.slice(0, 10), to.slice(0, 10)];
        const isChosen = String(range) === String(dates);
        return (
          <Button
            key={id}
            size="small"
            variant={isChosen ? 'solid' : 'minimal'}
            intent={isChosen ? 'primary' : 'none'}
            aria-pressed={isChosen}
            onClick={() => onChoose(range)}
          >
            <bdi className="one-line">{name}</bdi> <bdi dir="ltr">{formatRange(range)}</bdi>
          </Button>
        );
      })}
      {data.total === 0 && <p className="muted">{messages.noEvents}</p>}
    </div>
  );
}
