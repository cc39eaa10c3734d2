import { httpMessages } from '../../../contract/endpoint';
import { marketplaceMessages as messages, type Tracking } from '../../../contract/marketplace';
import type { Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import { inTransaction, timestamp } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { loadInitiative, type StoredInitiative } from './store';

type Change = Partial<Pick<StoredInitiative, 'status' | 'notes' | 'enrolled_at'>>;

function change(
  actor: Actor,
  id: number,
  action: 'enrol' | 'track' | 'withdraw',
  columns: Change,
  seen?: number,
): Promise<void> {
  return inTransaction(actor, async (scope) => {
    const { status, enrolment_revision } = await loadInitiative(scope, id);
    if (action === 'enrol' && status) throw new Refusal(messages.alreadyEnrolled, 409);
    if (action !== 'enrol' && !status) throw new Refusal(messages.notEnrolled, 409);
    const { numUpdatedRows } = await scope.db
      .updateTable('initiatives')
      .set({ ...columns, enrolment_revision: enrolment_revision + 1 })
      .where((where) => where.and({ id, enrolment_revision: seen ?? enrolment_revision }))
      .executeTakeFirst();
    if (numUpdatedRows === 0n) throw new Refusal(httpMessages.stale, 409);
    const detail = { status: columns.status ?? undefined };
    await audit(scope, { action, subject: 'initiative', subjectId: id, detail });
  });
}

export function enrol(actor: Actor, id: number): Promise<void> {
  return change(actor, id, 'enrol', { status: 'planned', enrolled_at: timestamp() });
}

export function track(
  actor: Actor,
  id: number,
  { status, notes, revision }: Tracking,
): Promise<void> {
  return change(actor, id, 'track', { status, notes }, revision);
}

export function withdraw(actor: Actor, id: number): Promise<void> {
  return change(actor, id, 'withdraw', { status: null, enrolled_at: null });
}
