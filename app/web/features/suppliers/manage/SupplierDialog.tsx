import { Button } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { string, type InferType } from 'yup';
import { supplierDetails } from '../../../../contract/supplier-entries';
import { supplierKey, suppliersApi, type SupplierDetail } from '../../../../contract/suppliers';
import { Field, Form } from '../../../ui/Form';
import { Modal } from '../../../ui/Modal';
import { formatMoment } from '../../../ui/moments';
import { useServices } from '../../../ui/services';
import { Loaded } from '../../../ui/States';
import { useCall, useRefresh } from '../../../ui/use-call';
import { useUser } from '../../../ui/user';
import { DiscardDialog } from '../../drafts';
import { DetailFields } from '../DetailFields';
import { messages } from '../messages';
import { SupplierTag } from './SupplierTag';

const schema = supplierDetails.shape({ otherNames: string().default('') });
type Values = InferType<typeof schema>;

function valuesOf({ name, sector, region, isin, website, otherNames }: SupplierDetail): Values {
  return { name, sector, region, isin, website, otherNames: otherNames.join('\n') };
}

export function SupplierDialog(props: {
  id: number;
  name: string;
  onClose: () => void;
}): ReactNode {
  const { id, name, onClose } = props;
  const { api, notices } = useServices();
  const refresh = useRefresh();
  const call = useCall(suppliersApi.get, { params: { id } }, { gcTime: 0 });
  const form = useForm({ resolver: yupResolver(schema), values: call.data && valuesOf(call.data) });
  const { isDirty } = form.formState;
  const [isDiscarding, setDiscarding] = useState(false);
  const save = useMutation({
    mutationFn({ otherNames, ...details }: Values) {
      const names = otherNames.split('\n').filter((line) => line.trim());
      const body = { ...details, otherNames: names, revision: call.data?.revision ?? 0 };
      return api(suppliersApi.update, { params: { id }, body });
    },
    onSuccess() {
      notices.success(messages.saved);
      onClose();
      void refresh();
    },
  });
  const close = (): void => (isDirty ? setDiscarding(true) : onClose());
  return (
    <Modal title={<bdi>{name}</bdi>} onClose={close} width={820}>
      <Loaded call={call}>
        {(supplier) => (
          <div className="supplier-detail">
            <FormProvider {...form}>
              <Form
                onSubmit={form.handleSubmit((values) => save.mutate(values))}
                error={save.error}
              >
                <DetailFields nameHelp={nameHelpFor(supplier)} />
                {supplier.addedOn && (
                  <Field
                    control={form.control}
                    name="otherNames"
                    label={messages.otherNames}
                    help={messages.otherNamesHelp}
                    rows={2}
                  />
                )}
                <div className="row actions">
                  <Button text={messages.cancel} onClick={close} />
                  <Button
                    type="submit"
                    intent="primary"
                    text={messages.save}
                    loading={save.isPending}
                  />
                </div>
              </Form>
            </FormProvider>
            <History {...supplier} />
          </div>
        )}
      </Loaded>
      {isDiscarding && <DiscardDialog onConfirm={onClose} onCancel={() => setDiscarding(false)} />}
    </Modal>
  );
}

function nameHelpFor({ name, ownName }: SupplierDetail): string {
  const differs = ownName && supplierKey(ownName) !== supplierKey(name);
  return differs ? `${messages.nameHelp} ${messages.callsItself(ownName)}` : messages.nameHelp;
}

function History({ state, email, history }: SupplierDetail): ReactNode {
  const { timeZone } = useUser().organisation;
  return (
    <section className="supplier-history" aria-label={messages.history}>
      <SupplierTag state={state} />
      <bdi className="muted">{email}</bdi>
      <h3>{messages.history}</h3>
      <ol tabIndex={0}>
        {history.map(({ id, event, by, at, reason }) => (
          <li key={id}>
            <bdi>
              <strong>{messages.steps[event]}</strong>
              {by && messages.by(by)}
            </bdi>
            <bdi className="muted">{formatMoment(at, timeZone)}</bdi>
            {reason && <bdi className="supplier-reason">{reason}</bdi>}
          </li>
        ))}
      </ol>
    </section>
  );
}
