import { Button } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import { useIsMutating, useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { INITIATIVE_CATEGORIES, unitLabel } from 'tessera-esg/registry';
import {
  initiativeFields,
  marketplaceApi,
  type Initiative,
  type InitiativeFields,
} from '../../../contract/marketplace';
import { Field, Form } from '../../ui/Form';
import { Confirm, Modal } from '../../ui/Modal';
import { useServices } from '../../ui/services';
import { useRefresh } from '../../ui/use-call';
import { useUser } from '../../ui/user';
import { DiscardDialog } from '../drafts';
import { ImageChooser, UPLOADING } from './ImageChooser';
import { messages } from './messages';
import { isClash, SaveError } from '../../ui/SaveError';
import { useAction } from '../../ui/use-action';

export const CATEGORIES = INITIATIVE_CATEGORIES.map((value) => ({
  value,
  label: messages.categories[value],
}));
const BLANK = { name: '', provider: '', category: 'efficiency' };

interface CatalogueDialogProps {
  initiative?: Initiative;
  onClose: () => void;
  onDeleted?: () => void;
}

export function CatalogueDialog({
  initiative,
  onClose,
  onDeleted,
}: CatalogueDialogProps): ReactNode {
  const { api, notices } = useServices();
  const { organisation } = useUser();
  const currency = initiative?.currency ?? organisation.currency;
  const refresh = useRefresh();
  const isUploading = useIsMutating({ mutationKey: UPLOADING }) > 0;
  const [asking, setAsking] = useState<'discard' | 'delete'>();
  const [openedAt] = useState(initiative?.revision ?? 0);
  const [hasClashed, setHasClashed] = useState(false);
  const { control, handleSubmit, formState } = useForm<InitiativeFields>({
    resolver: yupResolver(initiativeFields),
    defaultValues: initiativeFields.cast(initiative ?? BLANK, { stripUnknown: true }),
  });
  const { isDirty } = formState;
  const save = useMutation({
    mutationFn(body: InitiativeFields) {
      if (!initiative) return api(marketplaceApi.create, { body });
      const revision = hasClashed ? initiative.revision : openedAt;
      return api(marketplaceApi.update, {
        params: { id: initiative.id },
        body: { ...body, revision },
      });
    },
    onSuccess() {
      notices.success(messages.saved);
      onClose();
    },
    onError: (error) => setHasClashed(hasClashed || isClash(error)),
    onSettled: () => void refresh(),
  });
  const remove = useAction(
    async () => initiative && api(marketplaceApi.remove, { params: { id: initiative.id } }),
    messages.deleted,
    onDeleted,
  );
  const leave = (): void => (isDirty ? setAsking('discard') : onClose());
  const back = (): void => setAsking(undefined);

  return (
    <Modal title={initiative ? messages.editTitle : messages.add} onClose={leave} width={680}>
      <Form onSubmit={handleSubmit((body) => save.mutate(body))}>
        <Field control={control} name="name" label={messages.name} autoComplete="off" autoFocus />
        <div className="field-pair">
          <Field control={control} name="provider" label={messages.provider} autoComplete="off" />
          <Field control={control} name="category" label={messages.category} choices={CATEGORIES} />
        </div>
        <Field control={control} name="description" label={messages.about} rows={3} />
        <div className="market-amounts">
          <Field control={control} name="cost" label={messages.inUnit(messages.cost, currency)} />
          <Field
            control={control}
            name="yearlySaving"
            label={messages.inUnit(messages.yearlySaving, currency)}
          />
          <Field
            control={control}
            name="yearlyCut"
            label={messages.inUnit(messages.yearlyCut, unitLabel('tCO2e'))}
          />
          <p className="muted">{messages.figuresHelp}</p>
        </div>
        <ImageChooser control={control} />
        <SaveError error={save.error} />
        <div className="row actions">
          {initiative && !initiative.enrolment && (
            <Button
              className="market-aside"
              variant="minimal"
              intent="danger"
              text={messages.delete}
              onClick={() => setAsking('delete')}
            />
          )}
          <Button text={messages.cancel} onClick={leave} />
          <Button
            type="submit"
            intent="primary"
            text={messages.save}
            disabled={isUploading}
            loading={save.isPending}
          />
        </div>
      </Form>
      {asking === 'discard' && <DiscardDialog onConfirm={onClose} onCancel={back} />}
      {asking === 'delete' && initiative && (
        <Confirm
          title={messages.delete}
          question={messages.deleteQuestion(initiative.name)}
          action={messages.delete}
          busy={remove.busy}
          onConfirm={remove.run}
          onCancel={back}
        />
      )}
    </Modal>
  );
}
