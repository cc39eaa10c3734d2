import { Button, SegmentedControl } from '@blueprintjs/core';
import { ChevronLeft, ChevronRight } from '@blueprintjs/icons';
import type { CalendarController } from '@fullcalendar/react';
import type { ReactNode } from 'react';
import { messages } from '../messages';

const words = messages.calendar;
const VIEWS = Object.entries(words.views).map(([value, label]) => ({ value, label }));

export function Toolbar({ calendar }: { calendar: CalendarController }): ReactNode {
  return (
    <div className="row calendar-toolbar">
      <div className="row">
        <Button
          icon={<ChevronLeft className="mirrored" />}
          aria-label={words.previous}
          onClick={() => calendar.prev()}
        />
        <Button
          icon={<ChevronRight className="mirrored" />}
          aria-label={words.next}
          onClick={() => calendar.next()}
        />
        <Button text={words.today} onClick={() => calendar.today()} />
      </div>
      <h2 aria-live="polite">{calendar.view?.title ?? messages.title}</h2>
      <SegmentedControl
        size="small"
        aria-label={words.view}
        options={VIEWS}
        value={calendar.view?.type ?? 'dayGridMonth'}
        onValueChange={(view) => calendar.changeView(view)}
      />
    </div>
  );
}
