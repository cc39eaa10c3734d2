import { Button } from '@blueprintjs/core';
import { Plus } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { resolveRange } from 'tessera-esg/registry';
import { useUser } from '../../../ui/user';
import { EventDialog } from '../form/EventDialog';
import { messages } from '../messages';

/** Starts an event that asks for last year's figures. */
export function NewCollectionButton(): ReactNode {
  const { today, organisation } = useUser();
  const [isOpen, setIsOpen] = useState(false);
  const calendar = { today, fiscalYearStart: organisation.fiscalYearStart };
  const [from, to] = resolveRange('Last year', calendar) ?? [today, today];
  return (
    <>
      <Button
        intent="primary"
        icon={<Plus />}
        text={messages.newEvent}
        onClick={() => setIsOpen(true)}
      />
      {isOpen && (
        <EventDialog opened={{ from, to, collects: true }} onClose={() => setIsOpen(false)} />
      )}
    </>
  );
}
