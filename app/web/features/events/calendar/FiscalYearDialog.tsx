import { Button } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { formatDate } from 'tessera-esg/registry';
import { eventsApi } from '../../../../contract/events';
import { Form } from '../../../ui/Form';
import { Modal } from '../../../ui/Modal';
import { useServices } from '../../../ui/services';
import { Loaded } from '../../../ui/States';
import { useCall, useRefresh } from '../../../ui/use-call';
import { FiscalYearInputs } from '../../accounts';
import { messages } from '../messages';

const words = messages.fiscal;

export function FiscalYearDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { api, notices } = useServices();
  const refresh = useRefresh();
  const call = useCall(eventsApi.fiscalYear, {}, { gcTime: 0 });
  const [chosen, setChosen] = useState<string>();
  const save = useMutation({
    mutationFn: (body: { fiscalYearStart: string; revision: number }) =>
      api(eventsApi.setFiscalYear, { body }),
    onSuccess() {
      notices.success(words.saved);
      onClose();
    },
    onSettled: () => void refresh(),
  });
  return (
    <Modal title={words.title} onClose={onClose}>
      <Loaded call={call}>
        {({ fiscalYearStart, from, to, revision }) => (
          <Form
            error={save.error}
            onSubmit={(submit) => {
              submit.preventDefault();
              save.mutate({ fiscalYearStart: chosen ?? fiscalYearStart, revision });
            }}
          >
            <p>
              {words.present(`${formatDate(from, 'd MMM yyyy')} – ${formatDate(to, 'd MMM yyyy')}`)}
            </p>
            <FiscalYearInputs value={chosen ?? fiscalYearStart} onChange={setChosen} />
            <p className="muted">{words.effect}</p>
            <div className="row actions">
              <Button text={messages.cancel} onClick={onClose} />
              <Button
                type="submit"
                intent="primary"
                text={messages.save}
                loading={save.isPending}
              />
            </div>
          </Form>
        )}
      </Loaded>
    </Modal>
  );
}
