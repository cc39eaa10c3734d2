import type { ListQuery } from '../../../contract/lists';
import type { Subscription } from '../../../contract/subscriptions';
import type { Actor } from '../../platform/actor';
import { pageOf } from '../../platform/database/paging';
import { loadActor } from '../accounts';
import { getOpenView } from '../views';
import { listedFor, personOf, recipientsOf, seesAllOf } from './recipients';
import { describe, fromRow, type Stored } from './store';

export async function toSubscription(actor: Actor, stored: Stored): Promise<Subscription> {
  const { id, view_id: viewId, settings, paused } = stored;
  const isOwn = stored.account_id === actor.accountId;
  return {
    ...settings,
    id,
    description: describe(stored),
    owner: await personOf(actor, stored.account_id),
    recipients:
      isOwn && viewId
        ? await recipientsOf(actor, viewId, id)
        : (await listedFor(actor, id)).filter((person) => person.id === actor.accountId),
    paused: paused === 1,
    problem: stored.problem,
    triggered: stored.crossed.length > 0,
    nextAt: settings.schedule && !paused ? stored.next_at : null,
    lastSentAt: stored.last_sent_at,
  };
}

/** A colleague's shows only while the user may see all that it is worked out from. */
export async function listSubscriptions(
  actor: Actor,
  viewId: number,
  query: ListQuery,
): Promise<{ items: Subscription[]; total: number }> {
  await getOpenView(actor, viewId);
  const { db, accountId, organisationId } = actor;
  const received = db
    .selectFrom('subscription_recipients')
    .select('subscription_id')
    .where((where) => where.and({ account_id: accountId, listed: 1 }));
  const theirs = db
    .selectFrom('subscriptions')
    .where((where) => where.and({ organisation_id: organisationId, view_id: viewId }))
    .where((where) => where('account_id', '=', accountId).or('id', 'in', received));
  const owners = [accountId];
  for (const { account_id } of await theirs.select('account_id').distinct().execute()) {
    const owner = await loadActor(actor, account_id);
    // One who has left may have seen anything.
    if (seesAllOf(actor, owner ?? { ...actor, restrictions: {} })) owners.push(account_id);
  }
  const { rows, total } = await pageOf(
    theirs.selectAll().where('account_id', 'in', owners),
    query,
    {
      search: ['settings', 'basis'],
      sorts: { lastSentAt: 'last_sent_at' },
      fallback: ['id', 'desc'],
    },
  );
  return {
    items: await Promise.all(rows.map((row) => toSubscription(actor, fromRow(row)))),
    total,
  };
}
