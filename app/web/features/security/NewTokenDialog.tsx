import { Button } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { newToken, securityApi, type NewToken } from '../../../contract/security';
import { Copyable } from '../../ui/Copyable';
import { Field } from '../../ui/Form';
import { Modal } from '../../ui/Modal';
import { useServices } from '../../ui/services';
import { useRefresh } from '../../ui/use-call';
import { FormDialog } from '../drafts';
import { messages } from './messages';

const LIFETIMES = [7, 30, 90, 365].map((value) => ({ value, label: messages.days(value) }));

export function NewTokenDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { api } = useServices();
  const refresh = useRefresh();
  const { control, handleSubmit, formState } = useForm({
    resolver: yupResolver(newToken),
    defaultValues: { name: '', days: 90 },
  });
  const create = useMutation({
    mutationFn: (body: NewToken) => api(securityApi.createToken, { body }),
    onSuccess: () => refresh(securityApi.tokens),
  });
  if (create.data) {
    return (
      <Modal title={messages.newToken} onClose={onClose}>
        <Copyable
          autoFocus
          label={messages.token}
          text={create.data.token}
          help={messages.tokenHelp}
        />
        <div className="row actions">
          <Button text={messages.done} onClick={onClose} />
        </div>
      </Modal>
    );
  }
  return (
    <FormDialog
      title={messages.newToken}
      action={messages.create}
      width={460}
      isDirty={formState.isDirty}
      saving={create}
      onSubmit={handleSubmit((body) => create.mutate(body))}
      onClose={onClose}
    >
      <Field
        control={control}
        name="name"
        label={messages.name}
        help={messages.nameHelp}
        autoFocus
      />
      <Field control={control} name="days" label={messages.lasts} choices={LIFETIMES} />
    </FormDialog>
  );
}
