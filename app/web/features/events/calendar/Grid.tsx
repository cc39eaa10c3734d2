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
import { useMutation, type UseQueryResult } from '@tanstack/react-query';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useAppearance } from '../../../ui/appearance';
import { useServices } from '../../../ui/services';
import { Failed } from '../../../ui/States';
import { useRefresh } from '../../../ui/use-call';
import { useUser } from '../../../ui/user';
import type { Span } from '../form/values';
import { messages } from '../messages';
import { fromCalendar, nudged, wallClock } from './spans';
import { Toolbar } from './Toolbar';

const words = messages.calendar;
const PLUGINS = [classicTheme, dayGrid, timeGrid, interaction];
const VIEWS = {
  timeGridWeek: { titleFormat: { day: 'numeric', month: 'short', year: 'numeric' } },
} as const;
const CLOCK = { hour: '2-digit', minute: '2-digit', hour12: false } as const;
const FRAMES_TO_SHOW = 30;

/** FullCalendar hides an entry until it has measured it, and what is hidden takes no focus. */
function focusOnceShown(entry: HTMLElement, framesLeft = FRAMES_TO_SHOW): void {
  requestAnimationFrame(() => {
    if (framesLeft === 0 || document.activeElement !== document.body) return;
    entry.focus();
    focusOnceShown(entry, framesLeft - 1);
  });
}

export interface GridProps {
  /** Each has an `id` that starts with its event's. */
  entries: EventInput[];
  /** The call that reads the events of the dates shown. */
  call: UseQueryResult<{ data: unknown[]; total: number }>;
  /** Undefined for an event that cannot be moved. */
  spanOf: (id: number) => Span | undefined;
  onShown: (dates: Span) => void;
  onSelect: (dates: Span) => void;
  onOpen: (id: number) => void;
  onMove: (id: number, span: Span) => Promise<unknown>;
  legend?: ReactNode;
}

/** Month, week and day views, in which events move by dragging or by the keyboard. */
export default function Grid(props: GridProps): ReactNode {
  const { entries, call, spanOf, onShown, onSelect, onOpen, onMove, legend } = props;
  const { notices } = useServices();
  const { today, organisation } = useUser();
  const { direction } = useAppearance();
  const refresh = useRefresh();
  const calendar = useCalendarController();
  const [now] = useState(() => () => wallClock(organisation.timeZone));
  const [shown, setShown] = useState<Span>();
  /** An entry is drawn afresh when it moves, and must get the focus back. */
  const focused = useRef<string>();

  const move = useMutation({
    mutationFn: ({ id, ...span }: Span & { id: number }) => onMove(id, span),
    onSuccess: () => notices.success(messages.updated),
    onError: ({ message }) => notices.error(`${messages.notUpdated} ${message}`),
    onSettled: () => refresh(),
  });

  function onDragged({ event: { id, start, end, allDay }, revert }: EventChangeInfo): void {
    if (!start || move.isPending) return revert();
    move.mutate({ id: parseInt(id), ...fromCalendar(start, end, allDay) }, { onError: revert });
  }

  function onKeyDown(press: KeyboardEvent): void {
    const entryId = press.target instanceof HTMLElement ? press.target.dataset.entry : undefined;
    const id = parseInt(entryId ?? '');
    const event = spanOf(id);
    if (!event || !press.shiftKey) return;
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
    move.mutate({ id, ...span }, { onSuccess: () => leavesView && calendar.gotoDate(span.from) });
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
          datesSet={({ start, end }) => {
            const dates = fromCalendar(start, end, true);
            setShown(dates);
            onShown(dates);
          }}
          select={({ start, end, allDay, view }) => {
            view.calendar.unselect();
            onSelect(fromCalendar(start, end, allDay));
          }}
          eventClick={({ event }) => onOpen(parseInt(event.id))}
          eventChange={onDragged}
          eventDidMount={({ el, event }) => {
            el.dataset.entry = event.id;
            if (event.id === focused.current) focusOnceShown(el);
          }}
        />
      </div>
      <div className="row muted calendar-foot">
        {legend}
        <p>{noteOn(call.data)}</p>
      </div>
    </div>
  );
}

function noteOn(listed?: { data: unknown[]; total: number }): string {
  if (listed?.total === 0) return words.none;
  return listed && listed.total > listed.data.length
    ? words.partial(listed.data.length, listed.total)
    : words.keys;
}
