import { Button, ProgressBar } from '@blueprintjs/core';
import { DocumentOpen } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { rawUploadsApi, type RawStatus } from '../../../../contract/raw-uploads';
import { useServices } from '../../../ui/services';
import { Empty } from '../../../ui/States';
import { FileStates } from './FileStates';
import { scanMessages as messages } from './messages';
import { useRawStep } from './use-raw-upload';

/** Stopping goes back to the choice of pages, where the upload can be cancelled. */
export function ReadingStep({ status: { id, progress, files } }: { status: RawStatus }): ReactNode {
  const { api, notices } = useServices();
  const stop = useRawStep(() =>
    api(rawUploadsApi.updateRawUpload, { params: { id }, body: { reopen: true } }),
  );
  const wanted = files.filter(({ pages }) => !pages.length || pages.some(({ chosen }) => chosen));
  const done = wanted.filter(({ state }) => state === 'read' || state === 'failed').length;
  return (
    <div className="card upload-progress scan-reading">
      <div role="status">
        <Empty
          icon={<DocumentOpen size={20} />}
          title={messages.reading}
          description={<bdi>{messages.filesDone(done, wanted.length)}</bdi>}
        >
          <ProgressBar value={Math.max(progress, 0.04)} aria-label={messages.reading} />
          <Button
            text={messages.stop}
            loading={stop.isPending}
            onClick={() =>
              stop.mutate(undefined, { onError: ({ message }) => notices.error(message) })
            }
          />
        </Empty>
      </div>
      <FileStates files={wanted} />
    </div>
  );
}
