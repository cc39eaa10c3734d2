import type { Generated, Selectable } from 'kysely';
import { inTransaction, timestamp, type Db, type Scope } from '../database';
import type { Services } from '../services';

export type JobState = 'waiting' | 'running' | 'done' | 'failed' | 'cancelled';

export const TIMED_OUT = 'The work took longer than this installation allows, and was stopped.';

interface JobsTable {
  id: Generated<number>;
  organisation_id: number;
  kind: string;
  payload: string;
  state: Generated<JobState>;
  /** Doubles as the lease's token: a runner holds the job while this is the count it claimed. */
  attempts: Generated<number>;
  progress: Generated<number>;
  /** When it may next be claimed. For a running job, that is when its lease ends. */
  due_at: string;
  error: string | null;
}
export type JobRow = Selectable<JobsTable>;

declare module '../database' {
  interface Tables {
    jobs: JobsTable;
  }
}

export interface JobContext {
  services: Services;
  scope: Scope;
  /** Aborts on cancel, on a lost lease and on shutdown. */
  signal: AbortSignal;
  /** From 0 to 1. */
  report(progress: number): void;
  /** Writes the outcome and ends the job in one transaction. Throws if the lease was lost. */
  commit(write: (scope: Scope) => Promise<void>): Promise<void>;
}

/** Work that survives a restart. It may run twice, so it writes only through `commit`. */
export interface Job<Payload> {
  kind: string;
  /** The wait in milliseconds before each further attempt. Left out, two follow at once. */
  retryAfter?: readonly number[];
  /** It waits on another machine, so it must never take up every worker. */
  oneAtATime?: boolean;
  /** A strange file could keep it busy for ever, so it fails with `TIMED_OUT` past the set time. */
  isTimed?: boolean;
  run(payload: Payload, context: JobContext): Promise<void>;
  /** Runs in the transaction that fails the job for good: on a Refusal, or the last crash. */
  onFailure?(payload: Payload, scope: Scope, reason: string, services: Services): Promise<void>;
}

/** Call it in the transaction that causes the work. Returns the job's id. */
export async function enqueue<Payload>(
  { db, organisationId }: Scope,
  { kind }: Job<Payload>,
  payload: NoInfer<Payload>,
): Promise<number> {
  const { id } = await db
    .insertInto('jobs')
    .values({
      organisation_id: organisationId,
      kind,
      payload: JSON.stringify(payload),
      due_at: timestamp(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export function findJob({ db, organisationId }: Scope, id: number): Promise<JobRow | undefined> {
  return db
    .selectFrom('jobs')
    .selectAll()
    .where('organisation_id', '=', organisationId)
    .where('id', '=', id)
    .executeTakeFirst();
}

/** A running job can no longer commit, and is aborted when it next renews its lease. */
export async function cancelJob({ db, organisationId }: Scope, id: number): Promise<void> {
  await db
    .updateTable('jobs')
    .set({ state: 'cancelled' })
    .where('organisation_id', '=', organisationId)
    .where('id', '=', id)
    .where('state', 'in', ['waiting', 'running'])
    .execute();
}

/** Deletes the jobs of one kind that ended before this time. */
export async function forgetJobs(
  { db, organisationId }: Scope,
  { kind }: Job<never>,
  before: string,
): Promise<void> {
  await db
    .deleteFrom('jobs')
    .where((where) => where.and({ organisation_id: organisationId, kind }))
    .where('state', 'in', ['done', 'failed', 'cancelled'])
    .where('due_at', '<', before)
    .execute();
}

/** Takes the oldest job that is waiting, or whose runner let its lease end. */
export async function claim(db: Db, kinds: string[], leaseMs: number): Promise<JobRow | undefined> {
  const due = await db
    .selectFrom('jobs')
    .select(['id', 'attempts', 'state', 'due_at'])
    .where('state', 'in', ['waiting', 'running'])
    .where('due_at', '<=', timestamp())
    .where('kind', 'in', kinds)
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
  if (!due) return undefined;
  return db
    .updateTable('jobs')
    .set({ state: 'running', attempts: due.attempts + 1, due_at: timestamp(leaseMs) })
    .where((where) => where.and(due))
    .returningAll()
    .executeTakeFirst();
}

/** Changes a claimed job and runs `write` with it. Returns false, and does neither, without the lease. */
export function underLease(
  db: Db,
  job: JobRow,
  changes: Partial<JobRow>,
  write?: (scope: Scope) => Promise<void>,
): Promise<boolean> {
  return inTransaction({ db, organisationId: job.organisation_id }, async (scope) => {
    const { numUpdatedRows } = await scope.db
      .updateTable('jobs')
      .set(changes)
      .where((where) => where.and({ id: job.id, attempts: job.attempts, state: 'running' }))
      .executeTakeFirst();
    if (numUpdatedRows === 0n) return false;
    await write?.(scope);
    return true;
  });
}

/** For the start of a server that has the database to itself: whoever held these has died. */
export async function endLeases(db: Db): Promise<void> {
  await db
    .updateTable('jobs')
    .set({ due_at: timestamp() })
    .where('state', '=', 'running')
    .execute();
}
