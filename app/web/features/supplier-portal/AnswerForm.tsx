import { Button, Callout } from '@blueprintjs/core';
import { Th } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { httpMessages } from '../../../contract/endpoint';
import { faultsOf } from '../../../contract/submission-rules';
import { portalApi, type OwnRequest } from '../../../contract/submissions';
import { Field, Form } from '../../ui/Form';
import { Modal } from '../../ui/Modal';
import { useServices } from '../../ui/services';
import { useRefresh } from '../../ui/use-call';
import { useUser } from '../../ui/user';
import { SAVED, UnsavedGuard } from '../drafts';
import { answerOf, typedOf } from './answer';
import { FigureFields, ShareFields } from './AnswerFields';
import { EvidencePanel } from './EvidencePanel';
import { messages } from './messages';
import { useShowRequest } from './use-show-request';

export function AnswerForm({ request }: { request: OwnRequest }): ReactNode {
  const { api, notices } = useServices();
  const { name } = useUser().organisation;
  const [navigate, show, refresh] = [useNavigate(), useShowRequest(), useRefresh()];
  const form = useForm({ defaultValues: typedOf(request) });
  const {
    control,
    formState: { isDirty },
  } = form;
  const [revision, setRevision] = useState(request.draft.revision);
  const [isAsking, setAsking] = useState(false);
  const [isUploading, setUploading] = useState(false);

  const send = useMutation({
    async mutationFn(way: 'saveDraft' | 'submit') {
      const typed = structuredClone(form.getValues());
      const body = { ...answerOf(typed, request), revision };
      const saved = await api(portalApi[way], { params: { id: request.id }, body });
      // Whatever was typed meanwhile stays, and is unsaved.
      form.reset(typed, { keepValues: true });
      setRevision(saved.draft.revision);
      show(saved);
      notices.success(way === 'submit' ? messages.submitted : messages.saved);
    },
    onError: () => refresh(portalApi.request),
    onSettled: () => setAsking(false),
  });

  function isSound(isFinal: boolean): boolean {
    const faults = faultsOf(answerOf(form.getValues(), request), request.indicators, isFinal);
    form.clearErrors();
    faults.forEach(({ field, message }, at) =>
      form.setError(
        typeof field === 'number' ? `values.${field}` : field,
        { message },
        { shouldFocus: at === 0 },
      ),
    );
    return faults.length === 0;
  }
  function openSheet(): void {
    const go = (): void => void navigate('?sheet', SAVED);
    if (!isDirty) go();
    else if (isSound(false)) send.mutate('saveDraft', { onSuccess: go });
  }
  function loadSaved(): void {
    form.reset(typedOf(request));
    setRevision(request.draft.revision);
    send.reset();
  }

  const isSaving = send.isPending && send.variables === 'saveDraft';
  return (
    <Form onSubmit={form.handleSubmit(() => isSound(true) && setAsking(true))}>
      <FigureFields
        {...{ request, control }}
        action={
          <Button
            icon={<Th />}
            text={messages.useSheet}
            disabled={send.isPending}
            onClick={openSheet}
          />
        }
      />
      <ShareFields {...{ request, control }} />
      <EvidencePanel request={request} onBusy={setUploading}>
        <Field
          control={control}
          name="note"
          label={messages.note}
          help={messages.noteHelp}
          rows={2}
        />
      </EvidencePanel>
      <div className="card row answer-actions">
        {send.error && (
          <Callout intent="danger" icon={null} compact role="alert">
            <bdi>{send.error.message}</bdi>{' '}
            {send.error.message === httpMessages.stale && (
              <Button size="small" text={messages.loadSaved} onClick={loadSaved} />
            )}
          </Callout>
        )}
        <small className="muted">
          <bdi>{messages.private(name)}</bdi>
        </small>
        <Button
          text={messages.save}
          loading={isSaving}
          onClick={() => isSound(false) && send.mutate('saveDraft')}
        />
        <Button
          type="submit"
          intent="primary"
          text={messages.submit}
          disabled={isSaving || isUploading}
        />
      </div>
      {isAsking && (
        <Modal title={messages.submitTitle} onClose={() => setAsking(false)}>
          <p>
            <bdi>{messages.submitQuestion(name)}</bdi>
          </p>
          <div className="row actions">
            <Button text={messages.cancel} onClick={() => setAsking(false)} />
            <Button
              intent="primary"
              text={messages.submit}
              loading={send.isPending}
              onClick={() => send.mutate('submit')}
            />
          </div>
        </Modal>
      )}
      <UnsavedGuard isDirty={isDirty} />
    </Form>
  );
}
