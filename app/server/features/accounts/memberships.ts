import { audit, type AuditEntry } from '../../platform/audit';
import type { Db, Scope } from '../../platform/database';
import type { MemberStatus } from './members';

export interface Membership extends Scope {
  accountId: number;
  status: MemberStatus;
}

/** An account in each of its organisations, whatever its status there. The oldest is first. */
export async function membershipsOf(db: Db, accountId: number): Promise<Membership[]> {
  const rows = await db
    .selectFrom('members')
    .select(['organisation_id', 'status'])
    .where('account_id', '=', accountId)
    .orderBy('id')
    .execute();
  return rows.map((row) => ({
    db,
    accountId,
    organisationId: row.organisation_id,
    status: row.status,
  }));
}

export async function requestsOf(db: Db, accountId: number): Promise<Membership[]> {
  return (await membershipsOf(db, accountId)).filter(({ status }) => status === 'requested');
}

/** A change to how an account signs in concerns every organisation that it can enter. */
export async function auditAccount(
  db: Db,
  accountId: number,
  action: AuditEntry['action'],
): Promise<void> {
  for (const membership of await membershipsOf(db, accountId)) {
    if (membership.status !== 'active') continue;
    await audit(membership, { action, subject: 'user', subjectId: accountId });
  }
}
