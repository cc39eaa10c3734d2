import type { HistoryEntry } from '../../../contract/reports';
import type { Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import { timestamp, type Scope } from '../../platform/database';
import { nameOf } from '../accounts';

const SITTING_MS = 60 * 60_000;

export function log(
  scope: Scope & { accountId?: number },
  reportId: number,
  action: string,
  detail?: object,
): Promise<void> {
  return audit(scope, { action, subject: 'report', subjectId: reportId, detail });
}

/** Autosave writes every few seconds, so an hour of edits is one entry. */
export async function logEdit(actor: Actor, reportId: number): Promise<void> {
  const last = (await historyOf(actor, [reportId])).at(-1);
  if (last?.action === 'modify' && last.date > timestamp(-SITTING_MS)) return;
  await log(actor, reportId, 'modify');
}

/** The oldest first. The name is empty where nobody was signed in. */
export async function historyOf(
  { db, organisationId }: Scope,
  reportIds: number[],
): Promise<(HistoryEntry & { reportId: number })[]> {
  if (reportIds.length === 0) return [];
  const rows = await db
    .selectFrom('audit_log')
    .leftJoin('accounts', 'accounts.id', 'account_id')
    .select(['audit_log.id', 'at', 'action', 'subject_id', 'first_name', 'last_name', 'email'])
    .where((where) => where.and({ organisation_id: organisationId, subject: 'report' }))
    .where('subject_id', 'in', reportIds)
    .orderBy('audit_log.id')
    .execute();
  return rows.map(({ id, at, action, subject_id, first_name, last_name, email }) => ({
    id,
    date: at,
    action,
    name: nameOf({ first_name: first_name ?? '', last_name: last_name ?? '', email: email ?? '' }),
    reportId: subject_id,
  }));
}
