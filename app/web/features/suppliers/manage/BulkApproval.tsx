import { Button } from '@blueprintjs/core';
import { useState, type ReactNode } from 'react';
import { LARGEST_PAGE } from '../../../../contract/lists';
import { PENDING_STATUS, suppliersApi } from '../../../../contract/suppliers';
import { Modal } from '../../../ui/Modal';
import { useCall } from '../../../ui/use-call';
import { messages } from '../messages';

interface BulkApprovalProps {
  chosen: number[];
  search?: string;
  isBusy: boolean;
  onApprove: (ids: number[]) => void;
}

/** Approves the ticked suppliers, or else all the pending ones that the search finds. */
export function BulkApproval({ chosen, search, isBusy, onApprove }: BulkApprovalProps): ReactNode {
  const query = { status: PENDING_STATUS, search, pageSize: LARGEST_PAGE };
  const waiting = useCall(suppliersApi.approvals, { query }, { staleTime: 0 }).data;
  // Fixed when the question is asked, so that nobody who registers meanwhile is approved unseen.
  const [asked, setAsked] = useState<number[]>();
  const close = (): void => setAsked(undefined);
  if (chosen.length > 0) {
    return (
      <Button
        intent="primary"
        text={messages.approveChosen(chosen.length)}
        loading={isBusy}
        onClick={() => onApprove(chosen)}
      />
    );
  }
  const ids = waiting?.data.map(({ id }) => id) ?? [];
  if (!waiting || ids.length < 2) return null;
  const label = waiting.total > ids.length ? messages.approveFirst : messages.approveAll;
  return (
    <>
      <Button text={label(ids.length)} loading={isBusy} onClick={() => setAsked(ids)} />
      {asked && (
        <Modal title={messages.approve} onClose={close}>
          <p>{messages.approveAllQuestion(asked.length)}</p>
          <div className="row actions">
            <Button text={messages.cancel} onClick={close} autoFocus />
            <Button
              intent="primary"
              text={messages.approve}
              onClick={() => {
                onApprove(asked);
                close();
              }}
            />
          </div>
        </Modal>
      )}
    </>
  );
}
