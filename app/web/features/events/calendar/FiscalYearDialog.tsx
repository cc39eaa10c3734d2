import { useState, type FormEvent, type ReactNode } from 'react';
import { formatDate } from 'tessera-esg/registry';
import { eventsApi } from '../../../../contract/events';
import { useServices } from '../../../ui/services';
import { Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { useSave } from '../../../ui/use-save';
import { FiscalYearInputs } from '../../accounts';
import { FormDialog } from '../../drafts';
import { messages } from '../messages';

const words = messages.fiscal;

export function FiscalYearDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { api } = useServices();
  const call = useCall(eventsApi.fiscalYear, {}, { gcTime: 0 });
  const [chosen, setChosen] = useState<string>();
  const saving = useSave({
    save: (body: { fiscalYearStart: string; revision: number }) =>
      api(eventsApi.setFiscalYear, { body }),
    success: words.saved,
    onSaved: onClose,
  });
  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!call.data) return;
    const { fiscalYearStart, revision } = call.data;
    saving.mutate({ fiscalYearStart: chosen ?? fiscalYearStart, revision });
  }
  return (
    <FormDialog
      title={words.title}
      width={460}
      isDirty={Boolean(chosen) && chosen !== call.data?.fiscalYearStart}
      saving={saving}
      onSubmit={submit}
      onClose={onClose}
    >
      <Loaded call={call}>
        {({ fiscalYearStart, from, to }) => (
          <>
            <p>
              {words.present(`${formatDate(from, 'd MMM yyyy')} – ${formatDate(to, 'd MMM yyyy')}`)}
            </p>
            <FiscalYearInputs value={chosen ?? fiscalYearStart} onChange={setChosen} />
            <p className="muted">{words.effect}</p>
          </>
        )}
      </Loaded>
    </FormDialog>
  );
}
