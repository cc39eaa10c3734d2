import { AnchorButton, Button } from '@blueprintjs/core';
import { Cog, Download, Plus } from '@blueprintjs/icons';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { urlOf } from '../../../../contract/client';
import { eventsApi } from '../../../../contract/events';
import { Page } from '../../../ui/Page';
import { Loading } from '../../../ui/States';
import { useUser } from '../../../ui/user';
import { EventDialog, type Opened } from '../form/EventDialog';
import { messages } from '../messages';
import { FiscalYearDialog } from './FiscalYearDialog';

// The suppliers' page shares this feature, and has no use for FullCalendar.
const Calendar = lazy(() => import('./Calendar'));

export function CalendarPage(): ReactNode {
  const { organisation, today } = useUser();
  const [opened, setOpened] = useState<Opened>();
  const [setsYear, setSetsYear] = useState(false);
  return (
    <Page
      title={messages.title}
      trail={[{ label: messages.management }]}
      description={messages.description(organisation.timeZone)}
      actions={
        <>
          <Button icon={<Cog />} text={messages.fiscal.title} onClick={() => setSetsYear(true)} />
          <AnchorButton
            role="link"
            icon={<Download />}
            text={messages.calendar.export}
            href={urlOf(eventsApi.export, {})}
            download
          />
          <Button
            intent="primary"
            icon={<Plus />}
            text={messages.newEvent}
            onClick={() => setOpened({ from: today, to: today, collects: false })}
          />
        </>
      }
    >
      <Suspense fallback={<Loading />}>
        <Calendar onOpen={setOpened} />
      </Suspense>
      {opened && <EventDialog opened={opened} onClose={() => setOpened(undefined)} />}
      {setsYear && <FiscalYearDialog onClose={() => setSetsYear(false)} />}
    </Page>
  );
}
