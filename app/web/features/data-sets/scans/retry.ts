import { ApiError } from '../../../../contract/client';
import { rawMessages } from '../../../../contract/raw-uploads';

const ATTEMPTS = 30;
const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 30_000;

function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    setTimeout(resolve, milliseconds);
    signal.addEventListener('abort', () => reject(signal.reason), { once: true });
  });
}

/** Tries again while the answer is 404, as from a server that a proxy has not yet found. */
export async function retryWhileNotFound<Output>(
  call: () => Promise<Output>,
  signal: AbortSignal,
  wait = pause,
): Promise<Output> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    if (attempt > 0) {
      await wait(Math.min(FIRST_WAIT_MS * 2 ** (attempt - 1), LONGEST_WAIT_MS), signal);
    }
    try {
      return await call();
    } catch (error) {
      if (!(error instanceof ApiError) || error.status !== 404) throw error;
    }
  }
  throw new Error(rawMessages.maxRetries);
}
