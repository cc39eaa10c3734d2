import { useEffect, useRef, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { rawUploadsApi as calls, type Tickets } from '../../../../contract/raw-uploads';
import { useServices } from '../../../ui/services';
import { useRefresh } from '../../../ui/use-call';
import { scanMessages as messages } from './messages';
import { shrinkPhoto } from '../../../ui/shrink-photo';
import { useScanPath, useShowStatus } from './use-raw-upload';

interface Sending {
  fileName: string;
  progress: number;
}

export interface Sender {
  sending?: Sending;
  error?: string;
  /** To a new upload, or to the one with this id. */
  send(files: File[], id?: number): void;
  stop(): void;
}

/** Never rejects: the server keeps why a file failed, and flagging fails one that never arrived. */
function put(
  signedUrl: string,
  body: Blob,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<unknown> {
  return new Promise((resolve) => {
    const { pathname, search } = new URL(signedUrl);
    const request = new XMLHttpRequest();
    request.open('PUT', pathname + search);
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onloadend = resolve;
    signal.addEventListener('abort', () => request.abort());
    request.send(body);
  });
}

async function putAll(
  files: File[],
  { signedUrls, limits }: Tickets,
  signal: AbortSignal,
  show: (sending: Sending) => void,
): Promise<void> {
  for (const [at, file] of files.entries()) {
    const report = (share: number): void =>
      show({ fileName: file.name, progress: (at + share) / files.length });
    report(0);
    const body = file.size > limits.document ? file : await shrinkPhoto(file, limits.image);
    if (signal.aborted) return;
    // The address is bound to the type that was stated, which shrinking may have changed.
    await put(signedUrls[at] ?? '', new Blob([body], { type: file.type }), signal, report);
  }
}

/** Leaving the page stops the sending, and leaves an upload that can be resumed. */
export function useSendFiles(): Sender {
  const { api, notices } = useServices();
  const [navigate, scanPath] = [useNavigate(), useScanPath()];
  const [showStatus, refresh] = [useShowStatus(), useRefresh()];
  const [sending, setSending] = useState<Sending>();
  const [error, setError] = useState<string>();
  const running = useRef<AbortController>();
  const isMounted = useRef(true);
  useEffect(() => {
    isMounted.current = true;
    return () => {
      isMounted.current = false;
      // Strict mode mounts again at once.
      queueMicrotask(() => isMounted.current || running.current?.abort());
    };
  }, []);

  async function send(files: File[], existing?: number): Promise<void> {
    const { signal } = (running.current = new AbortController());
    const body = {
      files: files.map(({ name, type, size }) => ({
        fileName: name,
        fileType: type,
        fileSize: size,
      })),
    };
    const tickets = await (existing
      ? api(calls.addRawFiles, { params: { id: existing }, body })
      : api(calls.startRawUpload, { body }));
    const params = { id: tickets.id };
    if (isMounted.current) await navigate(scanPath(tickets.id), { replace: true });
    await putAll(files, tickets, signal, setSending);
    if (!isMounted.current) return;
    if (!signal.aborted || existing) return showStatus(await api(calls.flagRawUpload, { params }));
    await navigate(scanPath(), { replace: true });
    await api(calls.cancelRawUpload, { params });
    await refresh(calls.listRawUploads);
    notices.success(messages.cancelled);
  }

  return {
    sending,
    error,
    send(files, id) {
      if (!files[0]) return;
      setError(undefined);
      setSending({ fileName: files[0].name, progress: 0 });
      void send(files, id)
        .catch((failure: Error) => setError(failure.message))
        .finally(() => setSending(undefined));
    },
    stop: () => running.current?.abort(),
  };
}
