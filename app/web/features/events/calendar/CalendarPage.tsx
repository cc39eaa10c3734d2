import { AnchorButton, Button } from '@blueprintjs/core';
import { Cog, Download, Plus } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { urlOf } from '../../../../contract/client';
import { eventsApi } from '../../../../contract/events';
import { Page } from '../../../ui/Page';
import { useUser } from '../../../ui/user';
import { EventDialog, type Opened } from '../form/EventDialog';
import { messages } from '../messages';
import { Calendar } from './Calendar';
import { FiscalYearDialog } from './FiscalYearDialog';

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
      <Calendar onOpen={setOpened} />
      {opened && <EventDialog opened={opened} onClose={() => setOpened(undefined)} />}
      {setsYear && <FiscalYearDialog onClose={() => setSetsYear(false)} />}
    </Page>
  );
}
