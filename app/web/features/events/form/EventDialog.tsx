import { Button, Callout } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { httpMessages } from '../../../../contract/endpoint';
import { eventsApi, type EventFields, type FullEvent } from '../../../../contract/events';
import { Form } from '../../../ui/Form';
import { Confirm, Modal } from '../../../ui/Modal';
import { useServices } from '../../../ui/services';
import { Failed } from '../../../ui/States';
import { useCall, useRefresh } from '../../../ui/use-call';
import { useCan } from '../../../ui/user';
import { DiscardDialog } from '../../drafts';
import { messages } from '../messages';
import { EventInputs } from './EventInputs';
import { bodyOf, resolveEvent, valuesOf, type EventValues, type Span } from './values';

/** A stored event by its id, or the start of a new one. */
export type Opened = number | (Span & { collects: boolean });

interface Outcomes {
  onClose: () => void;
  onDeleted?: () => void;
}

export function EventDialog({ opened, ...outcomes }: Outcomes & { opened: Opened }): ReactNode {
  if (typeof opened === 'number') return <StoredEvent id={opened} {...outcomes} />;
  return <EventForm first={valuesOf(opened, opened.collects)} {...outcomes} />;
}

function StoredEvent({ id, ...outcomes }: Outcomes & { id: number }): ReactNode {
  const call = useCall(eventsApi.get, { params: { id } }, { staleTime: 0 });
  if (call.data && call.isFetchedAfterMount)
    return (
      <EventForm
        event={call.data}
        first={valuesOf(call.data, Boolean(call.data.deadline))}
        {...outcomes}
      />
    );
  if (!call.error) return null;
  return (
    <Modal title={messages.editEvent} onClose={outcomes.onClose}>
      <Failed error={call.error} onRetry={() => void call.refetch()} />
    </Modal>
  );
}

function EventForm({
  event,
  first,
  onClose,
  onDeleted,
}: Outcomes & { event?: FullEvent; first: EventValues }): ReactNode {
  const { api, notices } = useServices();
  const refresh = useRefresh();
  const mayChange = useCan(first.collects ? 'manage_suppliers' : 'manage_events');
  const [asking, setAsking] = useState<'discard' | 'delete'>();
  const [openedAt] = useState(event?.revision);
  const [hasClashed, setHasClashed] = useState(false);
  const { control, handleSubmit, formState } = useForm({
    resolver: resolveEvent,
    defaultValues: first,
  });
  const { isDirty } = formState;
  const collects = useWatch({ control, name: 'collects' });

  const save = useMutation({
    async mutationFn(body: EventFields) {
      if (!event)
        return messages.added((await api(eventsApi.create, { body })).NumberOfInvitationSent);
      const revision = hasClashed ? event.revision : openedAt;
      await api(eventsApi.update, { params: { id: event.id }, body: { ...body, revision } });
      return messages.updated;
    },
    onSuccess(notice) {
      notices.success(notice);
      onClose();
    },
    onError: ({ message }) => setHasClashed(hasClashed || message === httpMessages.stale),
    onSettled: () => void refresh(),
  });
  const remove = useMutation({
    mutationFn: (id: number) => api(eventsApi.remove, { params: { id } }),
    onSuccess() {
      notices.success(messages.deleted);
      onClose();
      onDeleted?.();
    },
    onError: ({ message }) => notices.error(message),
    onSettled() {
      setAsking(undefined);
      void refresh();
    },
  });
  const leave = (): void => (isDirty ? setAsking('discard') : onClose());

  return (
    <Modal
      title={event ? messages.editEvent : messages.newEvent}
      onClose={leave}
      width={collects ? 780 : 540}
    >
      <Form onSubmit={handleSubmit((values) => save.mutate(bodyOf(values)))}>
        {!mayChange && <p className="muted">{messages.form.readOnly}</p>}
        <fieldset className="stack event-inputs" disabled={!mayChange}>
          <EventInputs control={control} isSettled={event?.isSettled ?? false} />
        </fieldset>
        {save.error && (
          <Callout intent="danger" icon={null} compact role="alert">
            {event ? messages.notUpdated : messages.notAdded} {save.error.message}{' '}
            {save.error.message === httpMessages.stale && messages.form.overwrite}
          </Callout>
        )}
        <div className="row actions">
          {event && mayChange && !event.isSettled && (
            <Button
              className="event-delete"
              variant="minimal"
              intent="danger"
              text={messages.delete}
              onClick={() => setAsking('delete')}
            />
          )}
          <Button text={mayChange ? messages.cancel : messages.close} onClick={leave} />
          {mayChange && (
            <Button type="submit" intent="primary" text={messages.save} loading={save.isPending} />
          )}
        </div>
      </Form>
      {asking === 'discard' && (
        <DiscardDialog onConfirm={onClose} onCancel={() => setAsking(undefined)} />
      )}
      {asking === 'delete' && event && (
        <Confirm
          title={messages.deleteTitle}
          question={messages.deleteQuestion(event.name, first.collects)}
          action={messages.delete}
          busy={remove.isPending}
          onConfirm={() => remove.mutate(event.id)}
          onCancel={() => setAsking(undefined)}
        />
      )}
    </Modal>
  );
}
