import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Generated, Selectable } from 'kysely';
import { httpMessages } from '../../../contract/endpoint';
import { can } from '../../../contract/permissions';
import { problemsIn, summaryOf, type SupplierEntry } from '../../../contract/supplier-entries';
import { supplierMessages as messages, type InvitationBatch } from '../../../contract/suppliers';
import type { Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { enqueue, type Job } from '../../platform/jobs/queue';
import { loadActor } from '../accounts';
import { changingSuppliers, type Stepper } from './lifecycle';
import { bringIn, NO_COUNTS, stepperOf } from './manage';
import { profileFor } from './profiles';

interface BatchesTable {
  id: Generated<number>;
  organisation_id: number;
  started_by: number;
  /** Those still to invite. */
  entries: string;
  total: number;
  done: Generated<number>;
  state: Generated<InvitationBatch['state']>;
  /** The counts and problems so far. */
  outcome: string;
}
type Batch = Selectable<BatchesTable>;
type Outcome = Omit<InvitationBatch, 'id' | 'state' | 'total' | 'done'>;

declare module '../../platform/database' {
  interface Tables {
    supplier_batches: BatchesTable;
  }
}

/** Each slice is one transaction, with its mail and its place in the list, so a restart repeats none. */
const SLICE = 20;

function toBatch({ id, state, total, done, outcome }: Omit<Batch, 'entries'>): InvitationBatch {
  const found: Outcome = JSON.parse(outcome);
  return { id, state, total, done, ...found };
}

async function loadBatch({ db, organisationId }: Scope, id: number): Promise<Batch> {
  const batch = await db
    .selectFrom('supplier_batches')
    .selectAll()
    .where((where) => where.and({ id, organisation_id: organisationId }))
    .executeTakeFirst();
  if (!batch) throw new Refusal(messages.noBatch, 404);
  return batch;
}

async function inviteSlice(manager: Stepper, batch: Batch): Promise<void> {
  const entries: SupplierEntry[] = JSON.parse(batch.entries);
  const outcome: Outcome = JSON.parse(batch.outcome);
  let { done } = batch;
  for (const entry of entries.splice(0, SLICE)) {
    done += 1;
    try {
      outcome[await bringIn(manager, await profileFor(manager.db, entry.email), entry)] += 1;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      outcome.problems.push({ row: entry.row ?? done, column: '', reason: error.message });
    }
  }
  const state = entries.length > 0 ? 'running' : 'done';
  await manager.db
    .updateTable('supplier_batches')
    .set({ entries: JSON.stringify(entries), outcome: JSON.stringify(outcome), done, state })
    .where('id', '=', batch.id)
    .execute();
  if (state === 'running') await enqueue(manager, inviteSuppliers, { id: batch.id });
}

/** A short list is done when this returns. */
export function startInvitations(
  outer: Stepper,
  entries: SupplierEntry[],
): Promise<InvitationBatch> {
  const problems = problemsIn(entries);
  if (problems.length > 0) throw new Refusal(summaryOf(problems), 400, undefined, { problems });
  return changingSuppliers(outer, async (manager) => {
    const batch = await manager.db
      .insertInto('supplier_batches')
      .values({
        organisation_id: manager.organisationId,
        started_by: manager.accountId,
        entries: JSON.stringify(entries),
        total: entries.length,
        outcome: JSON.stringify({ ...NO_COUNTS, problems: [] }),
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    await inviteSlice(manager, batch);
    return describeBatch(manager, batch.id);
  });
}

export async function describeBatch(scope: Scope, id: number): Promise<InvitationBatch> {
  return toBatch(await loadBatch(scope, id));
}

export async function runningBatches({ db, organisationId }: Scope): Promise<InvitationBatch[]> {
  const rows = await db
    .selectFrom('supplier_batches')
    .select(['id', 'organisation_id', 'started_by', 'state', 'total', 'done', 'outcome'])
    .where((where) => where.and({ organisation_id: organisationId, state: 'running' }))
    .orderBy('id')
    .execute();
  return rows.map(toBatch);
}

export function stopBatch(outer: Scope, id: number): Promise<InvitationBatch> {
  return changingSuppliers(outer, async (scope) => {
    await scope.db
      .updateTable('supplier_batches')
      .set({ state: 'stopped', entries: '[]' })
      .where((where) => where.and({ id, organisation_id: scope.organisationId, state: 'running' }))
      .execute();
    return describeBatch(scope, id);
  });
}

export const inviteSuppliers: Job<{ id: number }> = {
  kind: 'inviteSuppliers',
  async run({ id }, { services, commit }) {
    // SQLite answers without yielding, so slice after slice would keep every request waiting.
    await nextTurn();
    await commit((outer) =>
      changingSuppliers(outer, async (scope) => {
        const batch = await loadBatch(scope, id);
        if (batch.state !== 'running') return;
        const actor = await loadActor(scope, batch.started_by);
        if (!actor || !can(actor.roles, 'manage_suppliers'))
          throw new Refusal(httpMessages.forbidden);
        await inviteSlice(stepperOf(actor, services.origin()), batch);
      }),
    );
  },
  onFailure: async ({ id }, scope) => void (await stopBatch(scope, id)),
};
