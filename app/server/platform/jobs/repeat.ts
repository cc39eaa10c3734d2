import { setTimeout as pause } from 'node:timers/promises';
import type { Services } from '../services';
import type { JobRunner } from './runner';

/** Runs `work` now, and again after each pause. It leaves no rows, so it must keep its own place. */
export function repeat(
  { log }: Services,
  pauseMs: number,
  work: (signal: AbortSignal) => Promise<void>,
): JobRunner {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function loop(): Promise<void> {
    while (!signal.aborted) {
      await work(signal).catch((err: unknown) => log.error({ err }, 'Repeated work failed'));
      await pause(pauseMs, undefined, { signal }).catch(() => undefined);
    }
  }

  const running = loop();
  return {
    async stop() {
      stopping.abort();
      await running;
    },
  };
}
