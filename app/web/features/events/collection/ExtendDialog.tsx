import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { formatDate, shiftDays } from 'tessera-esg/registry';
import { eventsApi, type AskedSupplier } from '../../../../contract/events';
import { useServices } from '../../../ui/services';
import { useRefresh } from '../../../ui/use-call';
import { useUser } from '../../../ui/user';
import { FormDialog } from '../../drafts';
import { DayField } from '../form/DayField';
import { messages } from '../messages';

const words = messages.collection;
const USUAL_DAYS = 14;

export interface Extension {
  /** The present one. */
  deadline: string;
  /** Left out, it is extended for all. */
  supplier?: AskedSupplier;
}

export function ExtendDialog({
  id,
  deadline,
  supplier,
  onClose,
}: Extension & { id: number; onClose: () => void }): ReactNode {
  const { api, notices } = useServices();
  const { today } = useUser();
  const refresh = useRefresh();
  const { control, handleSubmit, formState } = useForm({
    defaultValues: { deadline: shiftDays(deadline > today ? deadline : today, USUAL_DAYS) },
  });
  const extend = useMutation({
    mutationFn: (values: { deadline: string }) =>
      api(eventsApi.extend, {
        params: { id },
        body: { ...values, supplierId: supplier?.supplierId },
      }),
    onSuccess({ mailed }) {
      notices.success(words.extended(mailed));
      onClose();
    },
    onSettled: () => void refresh(),
  });
  return (
    <FormDialog
      title={supplier ? words.extendOne(supplier.name) : words.extendAll}
      action={words.extend}
      width={460}
      isDirty={formState.isDirty}
      saving={extend}
      onSubmit={handleSubmit((values) => extend.mutate(values))}
      onClose={onClose}
    >
      <DayField
        control={control}
        name="deadline"
        label={words.newDeadline}
        help={words.extendHelp(formatDate(deadline, 'd MMM yyyy'))}
      />
    </FormDialog>
  );
}
