import { useEffect, useRef } from 'react';
import { useServices } from '../../../ui/services';
import { saveFile } from '../../export';
import { messages } from './messages';

export interface Made {
  file: Blob;
  name: string;
}

/** Makes a file once, and saves it unless the caller has left the page by then. */
export function useDownload(
  make: (signal: AbortSignal) => Promise<Made>,
  onDone: () => void,
): void {
  const { notices } = useServices();
  const first = useRef({ make, onDone });
  useEffect(() => {
    const left = new AbortController();
    const { signal } = left;
    async function run(): Promise<void> {
      try {
        const { file, name } = await first.current.make(signal);
        if (!signal.aborted) saveFile(file, name);
      } catch (error) {
        if (!signal.aborted)
          notices.error(messages.failed(error instanceof Error ? error.message : String(error)));
      }
      if (!signal.aborted) first.current.onDone();
    }
    void run();
    return () => left.abort();
  }, [notices]);
}

/** The latest value, for work that outlasts a render. */
export function useLatest<T>(value: T): { readonly current: T } {
  const latest = useRef(value);
  useEffect(() => {
    latest.current = value;
  });
  return latest;
}
