import { Button, ProgressBar } from '@blueprintjs/core';
import { Paperclip } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { reportReviewApi } from '../../../../contract/report-review';
import { FileButton } from '../../../ui/FileButton';
import { useServices } from '../../../ui/services';
import { messages } from '../messages';
import { Attachments } from '../reading/Attachments';
import type { AtProps } from '../reading/FigureCard';
import { useReportChange } from '../use-report-change';
import { words } from './words';

interface Sending {
  name: string;
  progress: number;
  cancel: () => void;
}

/** A section's attachments, and a row of buttons that begins with the one to add more. */
export function Evidence({
  reportId,
  children,
  ...here
}: AtProps & { reportId: number; children: ReactNode }): ReactNode {
  const { notices } = useServices();
  const [sending, setSending] = useState<Sending>();
  const attach = useReportChange({
    async run(api, files: File[]) {
      const stop = new AbortController();
      for (const file of files) {
        const onProgress = (progress: number): void =>
          setSending({ name: file.name, progress, cancel: () => stop.abort() });
        const call = { params: { id: reportId }, query: { key: here.at, fileName: file.name } };
        // One file that is refused does not hold back the others.
        await api(reportReviewApi.attach, call, { file, onProgress, signal: stop.signal }).catch(
          (error: Error) => {
            if (!stop.signal.aborted) notices.error(`${file.name}: ${error.message}`);
          },
        );
      }
    },
    after: () => setSending(undefined),
  });
  const detach = useReportChange({
    run: (api, id: number) => api(reportReviewApi.detach, { params: { id } }),
  });
  return (
    <>
      <Attachments {...here} onRemove={detach.mutate} />
      {sending && (
        <div className="report-progress" role="status">
          <bdi className="one-line">{words.attaching(sending.name)}</bdi>
          <ProgressBar value={sending.progress} aria-label={words.attaching(sending.name)} />
          <Button size="small" text={messages.cancel} onClick={sending.cancel} />
        </div>
      )}
      <div className="row">
        <FileButton
          icon={<Paperclip />}
          text={words.attach}
          disabled={attach.isPending}
          multiple
          onFiles={(files) => attach.mutate(files)}
        />
        {children}
      </div>
    </>
  );
}
