import type { ListQuery } from '../../../contract/lists';
import type { Notification } from '../../../contract/notifications';
import type { Actor } from '../../platform/actor';
import { timestamp } from '../../platform/database';
import { pageOf } from '../../platform/database/paging';

const ownerOf = (actor: Actor): { organisation_id: number; account_id: number } => ({
  organisation_id: actor.organisationId,
  account_id: actor.accountId,
});

export async function listNotifications(
  actor: Actor,
  query: ListQuery,
): Promise<{ items: Notification[]; total: number }> {
  const own = actor.db
    .selectFrom('notifications')
    .selectAll()
    .where((where) => where.and(ownerOf(actor)));
  const { rows, total } = await pageOf(own, query, {
    search: ['title', 'body'],
    sorts: { createdAt: 'id' },
    fallback: ['id', 'desc'],
  });
  const items = rows.map(({ id, title, body, link, created_at, read_at }) => ({
    id,
    title,
    body,
    link,
    createdAt: created_at,
    isRead: read_at !== null,
  }));
  return { items, total };
}

export async function countUnread(actor: Actor): Promise<number> {
  const { count } = await actor.db
    .selectFrom('notifications')
    .select(({ fn }) => fn.countAll().as('count'))
    .where((where) => where.and(ownerOf(actor)))
    .where('read_at', 'is', null)
    .executeTakeFirstOrThrow();
  return Number(count);
}

/** Without an id, all of them. */
export async function markRead(actor: Actor, id: number | undefined): Promise<void> {
  await actor.db
    .updateTable('notifications')
    .set({ read_at: timestamp() })
    .where((where) => where.and({ ...ownerOf(actor), id }))
    .where('read_at', 'is', null)
    .execute();
}
