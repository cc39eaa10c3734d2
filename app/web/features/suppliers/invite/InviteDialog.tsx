import { AnchorButton, Button, SegmentedControl } from '@blueprintjs/core';
import { Download } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState, type FormEvent, type ReactNode } from 'react';
import { urlOf } from '../../../../contract/client';
import { problemsIn, summaryOf, type SupplierEntry } from '../../../../contract/supplier-entries';
import { suppliersApi } from '../../../../contract/suppliers';
import { Form } from '../../../ui/Form';
import { Modal } from '../../../ui/Modal';
import { useServices } from '../../../ui/services';
import { useRefresh } from '../../../ui/use-call';
import { DiscardDialog } from '../../drafts';
import { explained } from '../explained';
import { messages } from '../messages';
import { BatchProgress } from './BatchProgress';
import { EntryFile } from './EntryFile';
import { BLANK_ENTRY, EntryRows, filledIn } from './EntryRows';

const WAYS = Object.entries(messages.ways).map(([value, label]) => ({ value, label }));

export function InviteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { api } = useServices();
  const refresh = useRefresh();
  const [way, setWay] = useState('rows');
  const [rows, setRows] = useState([BLANK_ENTRY, BLANK_ENTRY, BLANK_ENTRY]);
  const [wasTried, setTried] = useState(false);
  const [isDiscarding, setDiscarding] = useState(false);
  const checking = useRef<AbortController>(undefined);
  useEffect(() => () => checking.current?.abort(), []);
  const check = useMutation({
    mutationFn(file: File) {
      checking.current = new AbortController();
      return api(suppliersApi.check, {}, { file, signal: checking.current.signal });
    },
  });
  const invite = useMutation({
    mutationFn: (suppliers: SupplierEntry[]) =>
      explained(messages.notInvited, api(suppliersApi.invite, { body: { suppliers } })),
  });

  if (invite.data) {
    const leave = (): void => {
      onClose();
      void refresh();
    };
    // A dialog of its own takes the focus, which went with the form.
    return (
      <Modal key="sent" title={messages.invite} onClose={leave} width={620}>
        <BatchProgress first={invite.data} onClose={leave} />
      </Modal>
    );
  }

  const isTyped = way === 'rows';
  const typed = filledIn(rows);
  const entries = isTyped ? typed : (check.data?.suppliers ?? []);
  const problems = isTyped ? problemsIn(typed) : [];
  const shown = wasTried ? problems : [];
  const rowError = shown.length > 0 ? new Error(summaryOf(shown)) : null;
  const close = (): void => (typed.length > 0 ? setDiscarding(true) : onClose());
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    setTried(true);
    if (problems.length === 0 && entries.length > 0) invite.mutate(entries);
  };
  return (
    <Modal title={messages.invite} onClose={close} width={860}>
      <div>
        <SegmentedControl
          inline
          aria-label={messages.way}
          options={WAYS}
          value={way}
          onValueChange={setWay}
        />
      </div>
      <Form onSubmit={submit} error={(isTyped ? rowError : check.error) ?? invite.error}>
        {isTyped ? (
          <EntryRows rows={rows} problems={shown} onChange={setRows} />
        ) : (
          <EntryFile checked={check.data} isChecking={check.isPending} onFile={check.mutate} />
        )}
        <div className="row actions">
          {!isTyped && check.data && <Button text={messages.otherFile} onClick={check.reset} />}
          {!isTyped && !check.data && (
            <AnchorButton
              icon={<Download />}
              text={messages.template}
              href={urlOf(suppliersApi.template, {})}
              download
            />
          )}
          <Button text={messages.cancel} onClick={close} disabled={invite.isPending} />
          <Button
            type="submit"
            intent="primary"
            text={messages.send(entries.length)}
            disabled={entries.length === 0}
            loading={invite.isPending}
          />
        </div>
      </Form>
      {isDiscarding && <DiscardDialog onConfirm={onClose} onCancel={() => setDiscarding(false)} />}
    </Modal>
  );
}
