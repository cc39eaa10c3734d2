import { timestamp } from '../database';
import { Refusal } from '../errors';
import type { Services } from '../services';
import { claim, TIMED_OUT, underLease, type Job, type JobRow } from './queue';

const POLL_MS = 200;
const RENEW_MS = 400;
const LEASE_MS = 20_000;
const RETRY_MS = 500;
const QUICK_RETRIES = [RETRY_MS, RETRY_MS];

const gaveUp = (attempts: number): string =>
  `The work stopped unexpectedly ${attempts === 3 ? 'three' : attempts} times. The server log has the cause.`;

export interface JobRunner {
  /** Aborts what is running and hands it back, to be taken up at the next start. */
  stop(): Promise<void>;
}

export function startJobs(services: Services, jobs: Job<unknown>[]): JobRunner {
  const byKind = new Map(jobs.map((job) => [job.kind, job]));
  const stopping = new AbortController();
  const logFailure = (err: unknown): void => services.log.error({ err }, 'The job queue failed');

  async function work(taken: Job<unknown>[]): Promise<void> {
    const kinds = taken.map(({ kind }) => kind);
    while (kinds.length > 0 && !stopping.signal.aborted) {
      const row = await claim(services.db, kinds, LEASE_MS).catch(logFailure);
      const job = row && byKind.get(row.kind);
      if (row && job) await attempt(services, job, row, stopping.signal).catch(logFailure);
      else await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }

  const workers = [work(jobs), work(jobs.filter(({ oneAtATime }) => !oneAtATime))];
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
  const { retryAfter = QUICK_RETRIES } = job;
  const mostAttempts = retryAfter.length + 1;
  if (row.attempts > mostAttempts) return void (await fail(gaveUp(mostAttempts)));

  const late = job.isTimed ? AbortSignal.timeout(services.config.jobMs) : undefined;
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
      signal: AbortSignal.any([stopping, lost.signal, late ?? []].flat()),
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
    } else if (late?.aborted) {
      await fail(TIMED_OUT);
    } else if (error instanceof Refusal) {
      await fail(error.message);
    } else {
      log.error({ err: error, job: row.id }, `Job ${row.kind} crashed`);
      const wait = retryAfter[row.attempts - 1] ?? 0;
      await underLease(db, row, { state: 'waiting', due_at: timestamp(wait) });
    }
  } finally {
    clearInterval(renewal);
  }
}
