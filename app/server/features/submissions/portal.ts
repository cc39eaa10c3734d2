import type { ListQuery } from '../../../contract/lists';
import { can } from '../../../contract/permissions';
import type { OwnRequest, RequestSummary } from '../../../contract/submissions';
import type { Actor } from '../../platform/actor';
import { pageIn } from '../../platform/database/paging';
import { loadActor, organisationsOf } from '../accounts';
import { indicatorsOf } from '../events';
import { approvedSupplier, selectSuppliers } from '../suppliers';
import { loadDraft } from './drafts';
import { evidenceOf } from './evidence';
import { loadOwn, selectAsked, summaryOf } from './requests';
import { loadRounds, toRound } from './rounds';

const isWaiting = ({ state, isExpired }: RequestSummary): boolean =>
  (state === 'open' || state === 'returned') && !isExpired;

/** The soonest due first. */
async function requestsTo(actor: Actor, supplierId: number, now: Date): Promise<RequestSummary[]> {
  const rows = await selectAsked(actor).where('supplier_id', '=', supplierId).execute();
  return rows
    .map((asked) => summaryOf(asked, actor, now))
    .sort((a, b) => a.deadline.localeCompare(b.deadline) || a.id - b.id);
}

export async function listOwn(
  actor: Actor,
  { show = 'open', ...list }: ListQuery & { show?: 'open' | 'past' },
  now: Date,
): Promise<{ items: (RequestSummary & { hasDraft: boolean })[]; total: number }> {
  const { supplier_id } = await approvedSupplier(actor);
  const all = await requestsTo(actor, supplier_id, now);
  const shown =
    show === 'open' ? all.filter(isWaiting) : all.filter((one) => !isWaiting(one)).reverse();
  const { items, total } = pageIn(shown, list, ({ event }) => event);
  const drafts = await actor.db
    .selectFrom('submission_drafts')
    .innerJoin('data_requests', 'data_requests.id', 'request_id')
    .select('request_id')
    .where('data_requests.organisation_id', '=', actor.organisationId)
    .where((where) => where.and({ supplier_id, state: 'open' }))
    .execute();
  const drafted = new Set(drafts.map(({ request_id }) => request_id));
  return { items: items.map((one) => ({ ...one, hasDraft: drafted.has(one.id) })), total };
}

export async function waitingElsewhere(
  { db, accountId, organisationId }: Actor,
  now: Date,
): Promise<{ id: number; name: string; waiting: number }[]> {
  const found = [];
  for (const { id, name } of await organisationsOf(db, accountId)) {
    const there = id !== organisationId && (await loadActor({ db, organisationId: id }, accountId));
    if (!there || !can(there.roles, 'supplier-portal-access')) continue;
    const supplier = await selectSuppliers(there)
      .where((where) => where.and({ account_id: accountId, state: 'approved' }))
      .executeTakeFirst();
    if (!supplier) continue;
    const requests = await requestsTo(there, supplier.supplier_id, now);
    found.push({ id, name, waiting: requests.filter(isWaiting).length });
  }
  return found.sort((a, b) => b.waiting - a.waiting || a.id - b.id);
}

export async function describeOwn(actor: Actor, id: number, now: Date): Promise<OwnRequest> {
  const asked = await loadOwn(actor, id);
  return {
    ...summaryOf(asked, actor, now),
    description: asked.description,
    indicators: indicatorsOf(asked),
    draft: await loadDraft(actor, asked),
    evidence: await evidenceOf(actor, id),
    rounds: (await loadRounds(actor, id)).map(toRound),
  };
}
