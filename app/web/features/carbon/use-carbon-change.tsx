import { Button, Callout } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { carbonApi } from '../../../contract/carbon';
import type { Book, BookChange } from '../../../contract/carbon-book';
import { ApiError } from '../../../contract/client';
import { Modal } from '../../ui/Modal';
import { useServices } from '../../ui/services';
import { Loading } from '../../ui/States';
import { useCall, useRefresh } from '../../ui/use-call';
import { DifferenceTables } from './DifferenceTables';
import { messages } from './messages';
import { useBook } from './use-book';

interface Proposal {
  /** One sentence on what is about to change. */
  summary: string;
  /** It is asked again if someone else changes the book meanwhile. */
  change: (book: Book) => BookChange;
  onApplied?: () => void;
}

/** The row whose button had the focus may be gone. */
function regainFocus(): void {
  if (document.activeElement !== document.body) return;
  document
    .querySelector<HTMLElement>('.carbon-tabs [aria-checked="true"]')
    ?.focus({ preventScroll: true });
}

function Review({ proposal, onClose }: { proposal: Proposal; onClose: () => void }): ReactNode {
  const { api, notices } = useServices();
  const refresh = useRefresh();
  const { book, revision } = useBook();
  const body = { revision, change: proposal.change(book) };
  const apply = useMutation({
    mutationFn: () => api(carbonApi.changeBook, { body }),
    onSuccess() {
      onClose();
      proposal.onApplied?.();
      notices.success(messages.applied);
    },
    onSettled: () => void refresh().then(() => setTimeout(regainFocus)),
  });
  const preview = useCall(
    carbonApi.previewChange,
    { body },
    { gcTime: 0, enabled: !apply.isSuccess },
  );
  const error = preview.error ?? apply.error;
  const isStale = preview.error instanceof ApiError && preview.error.status === 409;
  return (
    <Modal title={messages.review} onClose={onClose} width={640}>
      <p>
        <bdi>{proposal.summary}</bdi>
      </p>
      {error && (
        <Callout intent="danger" icon={null} compact role="alert">
          {error.message}
        </Callout>
      )}
      {preview.data && <DifferenceTables difference={preview.data} />}
      {preview.isPending && <Loading />}
      <div className="row actions">
        <Button text={messages.back} onClick={onClose} />
        {isStale ? (
          <Button text={messages.reload} intent="primary" onClick={() => void refresh()} />
        ) : (
          <Button
            text={messages.apply}
            intent="primary"
            disabled={!preview.data}
            loading={apply.isPending}
            onClick={() => apply.mutate()}
          />
        )}
      </div>
    </Modal>
  );
}

/** The one way to change the book: the difference is shown first. Render `review`, outside any form. */
export function useCarbonChange(): { propose: (proposal: Proposal) => void; review: ReactNode } {
  const [proposal, propose] = useState<Proposal>();
  const review = proposal && <Review proposal={proposal} onClose={() => propose(undefined)} />;
  return { propose, review };
}
