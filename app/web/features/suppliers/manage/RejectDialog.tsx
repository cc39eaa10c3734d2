import { Button } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { object } from 'yup';
import { rejection, suppliersApi } from '../../../../contract/suppliers';
import { Field, Form } from '../../../ui/Form';
import { Modal } from '../../../ui/Modal';
import { useServices } from '../../../ui/services';
import { useRefresh } from '../../../ui/use-call';
import { messages } from '../messages';

const schema = object({ reason: rejection });

export function RejectDialog(props: { id: number; name: string; onClose: () => void }): ReactNode {
  const { id, name, onClose } = props;
  const { api, notices } = useServices();
  const refresh = useRefresh();
  const { control, handleSubmit } = useForm({
    resolver: yupResolver(schema),
    defaultValues: { reason: '' },
  });
  const reject = useMutation({
    mutationFn: (reason: string) =>
      api(suppliersApi.decide, { body: { supplierIds: [id], action: 'reject', reason } }),
    onSuccess() {
      notices.success(messages.rejected);
      onClose();
      void refresh();
    },
  });
  return (
    <Modal title={messages.rejectOne(name)} onClose={onClose}>
      <Form onSubmit={handleSubmit(({ reason }) => reject.mutate(reason))} error={reject.error}>
        <Field
          control={control}
          name="reason"
          label={messages.reason}
          help={messages.reasonHelp}
          rows={4}
          autoFocus
        />
        <div className="row actions">
          <Button text={messages.cancel} onClick={onClose} />
          <Button type="submit" intent="danger" text={messages.reject} loading={reject.isPending} />
        </div>
      </Form>
    </Modal>
  );
}
