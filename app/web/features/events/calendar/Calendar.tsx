import type { EventInput } from '@fullcalendar/react';
import { keepPreviousData } from '@tanstack/react-query';
import { useMemo, useState, type ReactNode } from 'react';
import { eventsApi, type ListedEvent } from '../../../../contract/events';
import { useServices } from '../../../ui/services';
import { useCall } from '../../../ui/use-call';
import type { Opened } from '../form/EventDialog';
import type { Span } from '../form/values';
import { messages } from '../messages';
import { CalendarGrid } from './CalendarGrid';
import { toCalendar } from './spans';

const words = messages.calendar;

/** An event that collects data is not dragged, since a slip would mail every supplier. */
function entriesOf(event: ListedEvent): EventInput[] {
  const { name, deadline } = event;
  const look = (kind: string): EventInput => ({
    id: `${event.id}-${kind}`,
    editable: kind === 'plain',
    color: `var(--calendar-${kind})`,
    contrastColor: `var(--calendar-on-${kind})`,
  });
  const period = { ...toCalendar(event), title: name };
  if (!deadline) return [{ ...period, ...look('plain') }];
  return [
    { ...period, ...look('collecting') },
    { start: deadline, allDay: true, title: words.deadline(name), ...look('deadline') },
  ];
}

export function Calendar({ onOpen }: { onOpen: (opened: Opened) => void }): ReactNode {
  const { api } = useServices();
  const [shown, setShown] = useState<Span>();
  const call = useCall(
    eventsApi.list,
    { query: { ...shown } },
    { enabled: Boolean(shown), placeholderData: keepPreviousData },
  );
  const events = call.data?.data;
  const entries = useMemo(() => events?.flatMap(entriesOf) ?? [], [events]);
  const movable = (id: number): ListedEvent | undefined =>
    events?.find((event) => event.id === id && !event.deadline);

  async function move(id: number, span: Span): Promise<void> {
    const event = movable(id);
    if (!event) return;
    const { name, revision } = event;
    await api(eventsApi.update, { params: { id }, body: { name, revision, ...span } });
  }

  return (
    <CalendarGrid
      entries={entries}
      call={call}
      spanOf={movable}
      onShown={setShown}
      onSelect={(span) => onOpen({ ...span, collects: false })}
      onOpen={onOpen}
      onMove={move}
      legend={
        <ul className="row">
          {Object.entries(words.kinds).map(([kind, label]) => (
            <li key={kind}>
              <i style={{ background: `var(--calendar-${kind})` }} />
              {label}
            </li>
          ))}
        </ul>
      }
    />
  );
}
