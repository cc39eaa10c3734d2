import { timestamp } from '../database';
import { Refusal } from '../errors';
import type { Services } from '../services';
import { claim, underLease, type Job, type JobRow } from './queue';

const POLL_MS = 200;
const RENEW_MS = 400;
const LEASE_MS = 20_000;
const RETRY_MS = 500;
const MOST_AT_ONCE = 2;
const MOST_ATTEMPTS = 3;
const GAVE_UP = 'The work stopped unexpectedly three times. The server log has the cause.';

export interface JobRunner {
  /** Aborts what is running and hands it back, to be taken up at the next start. */
  stop(): Promise<void>;
}

export function startJobs(services: Services, jobs: Job<unknown>[]): JobRunner {
  const byKind = new Map(jobs.map((job) => [job.kind, job]));
  const stopping = new AbortController();
  const logFailure = (err: unknown): void => services.log.error({ err }, 'The job queue failed');

  async function work(): Promise<void> {
    while (!stopping.signal.aborted) {
      const row = await claim(services.db, [...byKind.keys()], LEASE_MS).catch(logFailure);
      const job = row && byKind.get(row.kind);
      if (row && job) await attempt(services, job, row, stopping.signal).catch(logFailure);
      else await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }

  const workers = Array.from({ length: MOST_AT_ONCE }, work);
  return {
    async stop() {
      stopping.abort();
      await Promise.all(workers);
    },
  };
}

async function attempt(
  services: Services,
  job: Job<unknown>,
  row: JobRow,
  stopping: AbortSignal,
): Promise<void> {
  const { db, log } = services;
  const payload: unknown = JSON.parse(row.payload);
  const fail = (reason: string): Promise<boolean> =>
    underLease(db, row, { state: 'failed', error: reason }, async (scope) =>
      job.onFailure?.(payload, scope, reason, services),
    );
  if (row.attempts > MOST_ATTEMPTS) return void (await fail(GAVE_UP));

  const lost = new AbortController();
  let progress = 0;
  let committed = false;
  const renewal = setInterval(async () => {
    const changes = { due_at: timestamp(LEASE_MS), progress };
    const held = await underLease(db, row, changes).catch(() => true);
    if (!held && !committed) lost.abort();
  }, RENEW_MS);

  try {
    await job.run(payload, {
      services,
      scope: { db, organisationId: row.organisation_id },
      signal: AbortSignal.any([stopping, lost.signal]),
      report: (fraction) => (progress = fraction),
      async commit(write) {
        committed = await underLease(db, row, { state: 'done', progress: 1 }, write);
        if (committed) return;
        lost.abort();
        throw new Error(`Job ${row.id} lost its lease.`);
      },
    });
    await underLease(db, row, { state: 'done', progress: 1 });
  } catch (error) {
    if (lost.signal.aborted) return;
    if (stopping.aborted) {
      await underLease(db, row, {
        state: 'waiting',
        due_at: timestamp(),
        attempts: row.attempts - 1,
      });
    } else if (error instanceof Refusal) {
      await fail(error.message);
    } else {
      log.error({ err: error, job: row.id }, `Job ${row.kind} crashed`);
      await underLease(db, row, { state: 'waiting', due_at: timestamp(RETRY_MS) });
    }
  } finally {
    clearInterval(renewal);
  }
}
