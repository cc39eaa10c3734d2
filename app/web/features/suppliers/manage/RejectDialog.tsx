import { yupResolver } from '@hookform/resolvers/yup';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { object } from 'yup';
import { rejection, suppliersApi } from '../../../../contract/suppliers';
import { Field } from '../../../ui/Form';
import { useServices } from '../../../ui/services';
import { useRefresh } from '../../../ui/use-call';
import { FormDialog } from '../../drafts';
import { messages } from '../messages';

const schema = object({ reason: rejection });

export function RejectDialog(props: { id: number; name: string; onClose: () => void }): ReactNode {
  const { id, name, onClose } = props;
  const { api, notices } = useServices();
  const refresh = useRefresh();
  const { control, handleSubmit, formState } = useForm({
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
    <FormDialog
      title={messages.rejectOne(name)}
      action={messages.reject}
      intent="danger"
      width={460}
      isDirty={formState.isDirty}
      saving={reject}
      onSubmit={handleSubmit(({ reason }) => reject.mutate(reason))}
      onClose={onClose}
    >
      <Field
        control={control}
        name="reason"
        label={messages.reason}
        help={messages.reasonHelp}
        rows={4}
        autoFocus
      />
    </FormDialog>
  );
}
