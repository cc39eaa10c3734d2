import { Button } from '@blueprintjs/core';
import { Plus } from '@blueprintjs/icons';
import { keepPreviousData } from '@tanstack/react-query';
import { lab } from 'd3';
import { useMemo, useState, type ReactNode } from 'react';
import { groupsApi, type GroupEvent } from '../../../../contract/interest-groups';
import { useServices } from '../../../ui/services';
import { useCall } from '../../../ui/use-call';
import { useUser } from '../../../ui/user';
import { CalendarGrid, toCalendar, type Span } from '../../events';
import { messages } from '../messages';
import { GroupEventDialog } from './GroupEventDialog';

const spanOf = ({ startDate, endDate }: GroupEvent): Span => ({ from: startDate, to: endDate });

export function GroupCalendar({ groupId }: { groupId: number }): ReactNode {
  const { api } = useServices();
  const { today } = useUser();
  const [shown, setShown] = useState<Span>();
  const [opened, setOpened] = useState<{ span: Span; id?: number }>();
  const call = useCall(
    groupsApi.events,
    { params: { id: groupId }, query: { ...shown } },
    { enabled: Boolean(shown), placeholderData: keepPreviousData },
  );
  const events = call.data?.data;
  const entries = useMemo(
    () =>
      events?.map((event) => ({
        ...toCalendar(spanOf(event)),
        id: String(event.id),
        title: event.name,
        editable: true,
        color: event.colour,
        contrastColor: lab(event.colour).l < 50 ? 'white' : 'black',
      })) ?? [],
    [events],
  );
  const eventOf = (id?: number): GroupEvent | undefined => events?.find((each) => each.id === id);
  const heldSpan = (id: number): Span | undefined => {
    const event = eventOf(id);
    return event && spanOf(event);
  };

  async function move(id: number, { from, to }: Span): Promise<void> {
    const event = eventOf(id);
    if (!event) return;
    const body = { ...event, startDate: from, endDate: to };
    await api(groupsApi.updateEvent, { params: { id }, body });
  }

  const now = { from: today, to: today };
  return (
    <>
      <div className="row actions">
        <Button
          intent="primary"
          icon={<Plus />}
          text={messages.events.add}
          onClick={() => setOpened({ span: now })}
        />
      </div>
      <CalendarGrid
        entries={entries}
        call={call}
        spanOf={heldSpan}
        onShown={setShown}
        onSelect={(span) => setOpened({ span })}
        onOpen={(id) => setOpened({ id, span: heldSpan(id) ?? now })}
        onMove={move}
      />
      {opened && (
        <GroupEventDialog
          groupId={groupId}
          span={opened.span}
          event={eventOf(opened.id)}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}
