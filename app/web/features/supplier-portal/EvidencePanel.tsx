import { Button, Callout, ProgressBar } from '@blueprintjs/core';
import { Paperclip, Trash } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import {
  LARGEST_FILE_MIB,
  MOST_EVIDENCE,
  portalApi,
  submissionMessages,
  type OwnRequest,
} from '../../../contract/submissions';
import { FileButton } from '../../ui/FileButton';
import { useServices } from '../../ui/services';
import { useRefresh } from '../../ui/use-call';
import { EvidenceLink, Panel } from '../submissions';
import { messages } from './messages';

interface Props {
  request: OwnRequest;
  onBusy: (isBusy: boolean) => void;
  children: ReactNode;
}

export function EvidencePanel({ request: { id, evidence }, onBusy, children }: Props): ReactNode {
  const { api, notices } = useServices();
  const refresh = useRefresh();
  const upload = useRef<AbortController>();
  const [sending, setSending] = useState<{ name: string; progress: number }>();
  const [failures, setFailures] = useState<string[]>([]);
  useEffect(() => () => upload.current?.abort(), []);
  const remove = useMutation({
    mutationFn: (fileId: number) => api(portalApi.detach, { params: { id: fileId } }),
    onError: (error) => notices.error(error.message),
    onSettled: () => refresh(portalApi.request),
  });

  async function attach(files: File[]): Promise<void> {
    const { signal } = (upload.current = new AbortController());
    const failed: string[] = [];
    onBusy(true);
    for (const file of files) {
      const onProgress = (progress: number): void => setSending({ name: file.name, progress });
      onProgress(0);
      try {
        if (file.size > LARGEST_FILE_MIB * 2 ** 20)
          throw new Error(submissionMessages.tooLarge(LARGEST_FILE_MIB));
        await api(
          portalApi.attach,
          { params: { id }, query: { fileName: file.name } },
          { file, signal, onProgress },
        );
      } catch (error) {
        if (signal.aborted) break;
        failed.push(messages.notAttached(file.name, error instanceof Error ? error.message : ''));
      }
    }
    await refresh(portalApi.request);
    setFailures(failed);
    setSending(undefined);
    onBusy(false);
  }

  const action = (
    <FileButton
      icon={<Paperclip />}
      text={messages.attach}
      disabled={sending !== undefined || evidence.length >= MOST_EVIDENCE}
      multiple
      onFiles={(files) => void attach(files)}
    />
  );
  return (
    <Panel title={messages.evidence} help={messages.evidenceHelp} action={action}>
      {failures.map((failure) => (
        <Callout key={failure} intent="danger" icon={null} compact role="alert">
          <bdi>{failure}</bdi>
        </Callout>
      ))}
      {(evidence.length > 0 || sending) && (
        <ul className="request-lines">
          {evidence.map((file) => (
            <li key={file.id}>
              <EvidenceLink file={file} source={portalApi.evidence} />
              <Button
                variant="minimal"
                icon={<Trash />}
                aria-label={messages.remove(file.fileName)}
                disabled={remove.isPending}
                onClick={() => remove.mutate(file.id)}
              />
            </li>
          ))}
          {sending && (
            <li>
              <ProgressBar
                value={sending.progress}
                intent="primary"
                aria-label={messages.uploading(sending.name)}
              />
              <Button text={messages.cancel} onClick={() => upload.current?.abort()} />
            </li>
          )}
        </ul>
      )}
      {children}
    </Panel>
  );
}
