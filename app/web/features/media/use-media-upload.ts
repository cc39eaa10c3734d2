import { useEffect, useRef, useState } from 'react';
import { ApiError } from '../../../contract/client';
import { mediaApi } from '../../../contract/media';
import { useServices } from '../../ui/services';
import { messages } from './messages';

/** The pauses before each new try, after the connection or the server failed. */
const RETRY_MS = [1000, 2000, 4000];

export interface MediaUpload {
  /** From 0 to 1, while a file is going. */
  progress?: number;
  send(signedUrl: string, file: File): Promise<void>;
  cancel(): void;
}

export function useMediaUpload(): MediaUpload {
  const { api } = useServices();
  const [progress, onProgress] = useState<number>();
  const going = useRef<AbortController>();
  useEffect(() => () => going.current?.abort(), []);

  async function send(signedUrl: string, file: File): Promise<void> {
    const { signal } = (going.current = new AbortController());
    // The signed address may name the public host, and the page talks only to its own.
    const query = { signature: new URL(signedUrl).searchParams.get('signature') ?? '' };
    for (const pause of [...RETRY_MS, undefined]) {
      onProgress(0);
      try {
        await api(mediaApi.upload, { query }, { file, signal, onProgress });
        return;
      } catch (error) {
        if (signal.aborted) throw new Error(messages.cancelled, { cause: error });
        if (error instanceof ApiError && error.status >= 400 && error.status < 500) throw error;
        if (!pause) throw new Error(messages.failed(file.name), { cause: error });
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
    }
  }

  return {
    progress,
    send: (signedUrl, file) => send(signedUrl, file).finally(() => onProgress(undefined)),
    cancel: () => going.current?.abort(),
  };
}
