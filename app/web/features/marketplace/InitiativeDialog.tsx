import { Button } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { formatDate, todayIn } from 'tessera-esg/registry';
import {
  ENROLMENT_STATUSES,
  KEEPS_CATALOGUE,
  marketplaceApi,
  tracking,
  type Initiative,
  type Tracking,
} from '../../../contract/marketplace';
import { Field, Form } from '../../ui/Form';
import { Confirm, Modal } from '../../ui/Modal';
import { useServices } from '../../ui/services';
import { Failed } from '../../ui/States';
import { useCall, useRefresh } from '../../ui/use-call';
import { useCan, useUser } from '../../ui/user';
import { DiscardDialog } from '../drafts';
import { Artwork } from './Artwork';
import { CatalogueDialog } from './CatalogueDialog';
import { Figures } from './Figures';
import { messages } from './messages';
import { SaveError } from '../../ui/SaveError';
import { useAction } from '../../ui/use-action';

const STATUSES = ENROLMENT_STATUSES.map((value) => ({ value, label: messages.statuses[value] }));

export function InitiativeDialog({ id, onClose }: { id: number; onClose: () => void }): ReactNode {
  const call = useCall(marketplaceApi.get, { params: { id } });
  if (call.data) return <Details initiative={call.data} onClose={onClose} />;
  if (!call.error) return null;
  return (
    <Modal title={messages.initiative} onClose={onClose}>
      <Failed error={call.error} onRetry={() => void call.refetch()} />
    </Modal>
  );
}

function Details({
  initiative,
  onClose,
}: {
  initiative: Initiative;
  onClose: () => void;
}): ReactNode {
  const { id, name, provider, category, description, isSample, enrolment } = initiative;
  const { api, notices } = useServices();
  const { timeZone } = useUser().organisation;
  const keepsCatalogue = useCan(KEEPS_CATALOGUE);
  const refresh = useRefresh();
  const [over, setOver] = useState<'discard' | 'withdraw' | 'edit'>();
  const { status = 'planned', notes = '', revision = 0 } = enrolment ?? {};
  const { control, handleSubmit, formState } = useForm<Tracking>({
    resolver: yupResolver(tracking),
    values: { status, notes, revision },
    // When someone else has saved first, their changes come in and what was typed here stays.
    resetOptions: { keepDirtyValues: true },
  });
  const { isDirty } = formState;
  const save = useMutation({
    mutationFn: (body: Tracking) => api(marketplaceApi.track, { params: { id }, body }),
    onSuccess() {
      notices.success(messages.tracked);
      onClose();
    },
    onSettled: () => void refresh(),
  });
  const enrol = useAction(
    () => api(marketplaceApi.enrol, { body: { initiativeId: id } }),
    messages.enrolledIn(name),
  );
  const withdraw = useAction(
    () => api(marketplaceApi.withdraw, { params: { id } }),
    messages.withdrawn,
    onClose,
  );
  const leave = (): void => (isDirty ? setOver('discard') : onClose());
  const back = (): void => setOver(undefined);

  return (
    <Modal title={<bdi>{name}</bdi>} onClose={leave} width={640}>
      <div className="stack market-details">
        <Artwork {...initiative} />
        <p className="market-provider">
          <bdi>{provider}</bdi> · {messages.categories[category]}
        </p>
        {description && <p>{description}</p>}
        <Figures yearlyCut={initiative.yearlyCut} money={[initiative]} />
        {isSample && <p className="muted">{messages.sampleNote}</p>}
      </div>
      <Form onSubmit={handleSubmit((body) => save.mutate(body))}>
        {enrolment && (
          <>
            <Field
              control={control}
              name="status"
              label={messages.status}
              choices={STATUSES}
              help={messages.enrolledOn(
                formatDate(todayIn(timeZone, new Date(enrolment.enrolledOn))),
              )}
            />
            <Field control={control} name="notes" label={messages.notes} rows={3} />
          </>
        )}
        <SaveError error={save.error} />
        <div className="row actions">
          <div className="row market-aside">
            {keepsCatalogue && <Button text={messages.edit} onClick={() => setOver('edit')} />}
            {enrolment && (
              <Button
                variant="minimal"
                intent="danger"
                text={messages.withdraw}
                onClick={() => setOver('withdraw')}
              />
            )}
          </div>
          <Button text={messages.close} onClick={leave} />
          <Button
            intent="primary"
            type={enrolment ? 'submit' : 'button'}
            text={enrolment ? messages.save : messages.enrol}
            loading={save.isPending}
            onClick={enrolment ? undefined : enrol.run}
          />
        </div>
      </Form>
      {over === 'discard' && <DiscardDialog onConfirm={onClose} onCancel={back} />}
      {over === 'edit' && (
        <CatalogueDialog initiative={initiative} onClose={back} onDeleted={onClose} />
      )}
      {over === 'withdraw' && (
        <Confirm
          title={messages.withdraw}
          question={messages.withdrawQuestion(name)}
          action={messages.withdraw}
          busy={withdraw.busy}
          onConfirm={withdraw.run}
          onCancel={back}
        />
      )}
    </Modal>
  );
}
