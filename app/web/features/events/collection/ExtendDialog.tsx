import { Button } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { formatDate, shiftDays } from 'tessera-esg/registry';
import { eventsApi, type AskedSupplier } from '../../../../contract/events';
import { Form } from '../../../ui/Form';
import { Modal } from '../../../ui/Modal';
import { useServices } from '../../../ui/services';
import { useRefresh } from '../../../ui/use-call';
import { useUser } from '../../../ui/user';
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
  const { control, handleSubmit } = useForm({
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
    <Modal title={supplier ? words.extendOne(supplier.name) : words.extendAll} onClose={onClose}>
      <Form error={extend.error} onSubmit={handleSubmit((values) => extend.mutate(values))}>
        <DayField
          control={control}
          name="deadline"
          label={words.newDeadline}
          help={words.extendHelp(formatDate(deadline, 'd MMM yyyy'))}
        />
        <div className="row actions">
          <Button text={messages.cancel} onClick={onClose} />
          <Button type="submit" intent="primary" text={words.extend} loading={extend.isPending} />
        </div>
      </Form>
    </Modal>
  );
}
