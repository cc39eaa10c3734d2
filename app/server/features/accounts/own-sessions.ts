import type { ListQuery } from '../../../contract/lists';
import { securityMessages, type ListedSession } from '../../../contract/security';
import type { Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import { inTransaction, timestamp } from '../../platform/database';
import { pageOf } from '../../platform/database/paging';
import { Refusal } from '../../platform/errors';
import { auditAccount } from './memberships';

interface Caller {
  actor: Actor;
  sessionId: number;
}

export async function listOwn(
  { actor, sessionId, query }: Caller & { query: ListQuery },
  kind: 'sessions' | 'tokens',
): Promise<{ items: ListedSession[]; total: number }> {
  const own = actor.db
    .selectFrom('sessions')
    .innerJoin('organisations', 'organisations.id', 'organisation_id')
    .selectAll('sessions')
    .select('organisations.name as organisation')
    .where('account_id', '=', actor.accountId)
    .where('expires_at', '>', timestamp())
    .where('token_name', kind === 'tokens' ? 'is not' : 'is', null);
  const { rows, total } = await pageOf(own, query, {
    search: ['token_name', 'device', 'address', 'organisations.name'],
    sorts: { usedAt: 'used_at', expiresAt: 'expires_at' },
    fallback: ['sessions.id', 'desc'],
  });
  const items = rows.map((row) => ({
    id: row.id,
    name: row.token_name ?? row.device ?? '',
    organisation: row.organisation,
    address: row.address,
    createdAt: row.created_at,
    usedAt: row.used_at,
    expiresAt: row.expires_at,
    isCurrent: row.id === sessionId,
  }));
  return { items, total };
}

export function revoke(actor: Actor, id: number): Promise<void> {
  return inTransaction(actor, async (scope) => {
    const row = await scope.db
      .deleteFrom('sessions')
      .where((where) => where.and({ id, account_id: actor.accountId }))
      .returning(['organisation_id', 'token_name'])
      .executeTakeFirst();
    if (!row) throw new Refusal(securityMessages.noSession, 404);
    const subject = row.token_name === null ? 'session' : 'apiToken';
    await audit(
      { ...scope, organisationId: row.organisation_id },
      { action: 'revoke', subject, subjectId: id },
    );
  });
}

export function endOtherSessions({ actor, sessionId }: Caller): Promise<void> {
  return inTransaction(actor, async ({ db, accountId }) => {
    await db
      .deleteFrom('sessions')
      .where('account_id', '=', accountId)
      .where('id', '<>', sessionId)
      .where('token_name', 'is', null)
      .execute();
    await auditAccount(db, accountId, 'endOtherSessions');
  });
}
