import '@fullcalendar/react/skeleton.css';
import '@fullcalendar/react/themes/classic/theme.css';
import './calendar.css';
import FullCalendar, {
  useCalendarController,
  type EventChangeInfo,
  type EventInput,
} from '@fullcalendar/react';
import dayGrid from '@fullcalendar/react/daygrid';
import interaction from '@fullcalendar/react/interaction';
import enGB from '@fullcalendar/react/locales/en-gb';
import classicTheme from '@fullcalendar/react/themes/classic';
import timeGrid from '@fullcalendar/react/timegrid';
import { keepPreviousData, useMutation } from '@tanstack/react-query';
import { useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { eventsApi, type ListedEvent } from '../../../../contract/events';
import { useAppearance } from '../../../ui/appearance';
import { useServices } from '../../../ui/services';
import { Failed } from '../../../ui/States';
import { useCall, useRefresh } from '../../../ui/use-call';
import { useUser } from '../../../ui/user';
import type { Opened } from '../form/EventDialog';
import type { Span } from '../form/values';
import { messages } from '../messages';
import { fromCalendar, nudged, toCalendar, wallClock } from './spans';
import { Toolbar } from './Toolbar';

const words = messages.calendar;
const PLUGINS = [classicTheme, dayGrid, timeGrid, interaction];
const VIEWS = {
  timeGridWeek: { titleFormat: { day: 'numeric', month: 'short', year: 'numeric' } },
} as const;
const CLOCK = { hour: '2-digit', minute: '2-digit', hour12: false } as const;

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

export default function Calendar({ onOpen }: { onOpen: (opened: Opened) => void }): ReactNode {
  const { api, notices } = useServices();
  const { today, organisation } = useUser();
  const { direction } = useAppearance();
  const refresh = useRefresh();
  const calendar = useCalendarController();
  const [now] = useState(() => () => wallClock(organisation.timeZone));
  const [shown, setShown] = useState<Span>();
  const call = useCall(
    eventsApi.list,
    { query: { ...shown } },
    { enabled: Boolean(shown), placeholderData: keepPreviousData },
  );
  const events = call.data?.data;
  const entries = useMemo(() => events?.flatMap(entriesOf) ?? [], [events]);
  const eventOf = (entryId = ''): ListedEvent | undefined =>
    events?.find(({ id }) => id === parseInt(entryId));
  /** An entry is drawn afresh when it moves, and must get the focus back. */
  const focused = useRef<string>();

  const move = useMutation({
    mutationFn: ({ id, name, from, to, revision }: ListedEvent) =>
      api(eventsApi.update, { params: { id }, body: { name, from, to, revision } }),
    onSuccess: () => notices.success(messages.updated),
    onError: ({ message }) => notices.error(`${messages.notUpdated} ${message}`),
    onSettled: () => refresh(eventsApi.list),
  });

  function onDragged({ event: { id, start, end, allDay }, revert }: EventChangeInfo): void {
    const event = eventOf(id);
    if (!event || !start || move.isPending) return revert();
    move.mutate({ ...event, ...fromCalendar(start, end, allDay) }, { onError: revert });
  }

  function onKeyDown(press: KeyboardEvent): void {
    const entryId = press.target instanceof HTMLElement ? press.target.dataset.entry : undefined;
    const event = eventOf(entryId);
    if (!event || event.deadline || !press.shiftKey) return;
    const isMonth = calendar.view?.type === 'dayGridMonth';
    const span = nudged(event, {
      key: press.key,
      altKey: press.altKey,
      isMonth,
      isRtl: direction === 'rtl',
    });
    if (!span) return;
    press.preventDefault();
    if (move.isPending) return;
    focused.current = entryId;
    const leavesView = shown && (span.to < shown.from || span.from.slice(0, 10) > shown.to);
    move.mutate(
      { ...event, ...span },
      { onSuccess: () => leavesView && calendar.gotoDate(span.from) },
    );
  }

  return (
    <div
      className="card calendar"
      onKeyDown={onKeyDown}
      onPointerDown={() => (focused.current = undefined)}
    >
      <Toolbar calendar={calendar} />
      {call.error && <Failed error={call.error} onRetry={() => void call.refetch()} />}
      <div className="calendar-grid" aria-busy={call.isFetching || move.isPending}>
        <FullCalendar
          controller={calendar}
          plugins={PLUGINS}
          initialView="dayGridMonth"
          initialDate={today}
          headerToolbar={false}
          height="100%"
          borderless
          locale={enGB}
          direction={direction}
          timeZone="UTC"
          now={now}
          nowIndicator
          scrollTime="07:30"
          slotHeaderFormat={CLOCK}
          eventTimeFormat={CLOCK}
          eventDisplay="block"
          eventClass="calendar-entry"
          eventTitleClass="calendar-entry-title"
          views={VIEWS}
          dayMaxEvents
          fixedWeekCount={false}
          selectable
          eventInteractive
          eventResizableFromStart
          longPressDelay={400}
          events={entries}
          datesSet={({ start, end }) => setShown(fromCalendar(start, end, true))}
          select={({ start, end, allDay, view }) => {
            view.calendar.unselect();
            onOpen({ ...fromCalendar(start, end, allDay), collects: false });
          }}
          eventClick={({ event }) => onOpen(parseInt(event.id))}
          eventChange={onDragged}
          eventDidMount={({ el, event }) => {
            el.dataset.entry = event.id;
            if (event.id !== focused.current) return;
            requestAnimationFrame(() => document.activeElement === document.body && el.focus());
          }}
        />
      </div>
      <div className="row muted calendar-foot">
        <ul className="row">
          {Object.entries(words.kinds).map(([kind, label]) => (
            <li key={kind}>
              <i style={{ background: `var(--calendar-${kind})` }} />
              {label}
            </li>
          ))}
        </ul>
        <p>{noteOn(call.data)}</p>
      </div>
    </div>
  );
}

function noteOn(listed?: { data: ListedEvent[]; total: number }): string {
  if (listed?.total === 0) return words.none;
  return listed && listed.total > listed.data.length
    ? words.partial(listed.data.length, listed.total)
    : words.keys;
}
