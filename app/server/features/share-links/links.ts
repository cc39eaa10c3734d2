import { randomBytes } from 'node:crypto';
import type { Generated, Selectable } from 'kysely';
import { DEFAULT_RANGE } from 'tessera-esg/registry';
import type { ListQuery } from '../../../contract/lists';
import { isRangeChoice } from '../../../contract/scope';
import {
  shareMessages as messages,
  type NewLink,
  type ShareLink,
  type Showing,
} from '../../../contract/share-links';
import type { Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import { inTransaction } from '../../platform/database';
import { pageOf } from '../../platform/database/paging';
import { Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { getEditableView, getOpenView } from '../views';

interface ShareLinksTable {
  id: Generated<number>;
  organisation_id: number;
  view_id: number;
  /** Its sharer, whose rights it has. */
  account_id: number;
  token: string;
  name: string;
  /** The view's, when it was shared. */
  revision: number;
  showing: string;
  created_at: string;
  expires_at: string;
  revoked_at: string | null;
}
type Row = Selectable<ShareLinksTable>;

declare module '../../platform/database' {
  interface Tables {
    share_links: ShareLinksTable;
  }
}

const DAY_MS = 86_400_000;

export function stateOf({ revoked_at, expires_at }: Row, now: Date): ShareLink['state'] {
  if (revoked_at) return 'revoked';
  return expires_at > now.toISOString() ? 'active' : 'expired';
}

async function readLinks(
  { config, now }: Services,
  actor: Actor,
  which: { view_id: number } | { token: string },
  query: ListQuery,
): Promise<{ items: ShareLink[]; total: number }> {
  const links = actor.db
    .selectFrom('share_links')
    .innerJoin('accounts', 'accounts.id', 'account_id')
    .selectAll('share_links')
    .select(['first_name', 'last_name'])
    .where((where) => where.and({ ...which, organisation_id: actor.organisationId }));
  const { rows, total } = await pageOf(links, query, {
    search: ['name', 'first_name', 'last_name'],
    sorts: { name: 'name', expiresAt: 'expires_at' },
    fallback: ['share_links.id', 'desc'],
  });
  const items = rows.map((row): ShareLink => {
    const showing: Showing = JSON.parse(row.showing);
    const state = stateOf(row, now());
    return {
      ...showing,
      id: row.id,
      name: row.name,
      sharedBy: `${row.first_name} ${row.last_name}`,
      token: row.account_id === actor.accountId && state === 'active' ? row.token : null,
      origin: config.publicUrl && new URL(config.publicUrl).origin,
      expiresAt: row.expires_at,
      state,
    };
  });
  return { items, total };
}

export async function listLinks(
  services: Services,
  actor: Actor,
  viewId: number,
  query: ListQuery,
): Promise<{ items: ShareLink[]; total: number }> {
  await getEditableView(actor, viewId);
  return readLinks(services, actor, { view_id: viewId }, query);
}

export function createLink(
  services: Services,
  actor: Actor,
  viewId: number,
  { name, expiresInDays, dateRange, grouping, filters, explorable }: NewLink,
): Promise<ShareLink> {
  return inTransaction(actor, async (scope) => {
    await getOpenView(scope, viewId);
    const view = await getEditableView(scope, viewId);
    const dates = dateRange ?? view.dateRange ?? DEFAULT_RANGE;
    if (!isRangeChoice(dates)) throw new Refusal(messages.badDates);
    const showing: Showing = { dateRange: dates, grouping, filters, explorable };
    const now = services.now();
    const expiresAt = new Date(now.getTime() + expiresInDays * DAY_MS).toISOString();
    const token = randomBytes(24).toString('base64url');
    await scope.db
      .insertInto('share_links')
      .values({
        organisation_id: scope.organisationId,
        view_id: viewId,
        account_id: actor.accountId,
        token,
        name,
        revision: view.revision,
        showing: JSON.stringify(showing),
        created_at: now.toISOString(),
        expires_at: expiresAt,
      })
      .execute();
    const [link] = (await readLinks(services, scope, { token }, {})).items;
    if (!link) throw new Error('A link was not there after it was stored.');
    const detail = { viewId, name, expiresAt, explorable };
    await audit(scope, { action: 'create', subject: 'shareLink', subjectId: link.id, detail });
    return link;
  });
}

/** Whoever may edit a view may end any link to it. */
export function revokeLink({ now }: Services, actor: Actor, id: number): Promise<void> {
  return inTransaction(actor, async (scope) => {
    const link = await scope.db
      .selectFrom('share_links')
      .select(['view_id', 'revoked_at'])
      .where((where) => where.and({ id, organisation_id: scope.organisationId }))
      .executeTakeFirst();
    if (!link) throw new Refusal(messages.notFound, 404);
    await getEditableView(scope, link.view_id);
    if (link.revoked_at) return;
    await scope.db
      .updateTable('share_links')
      .set({ revoked_at: now().toISOString() })
      .where('id', '=', id)
      .execute();
    const detail = { viewId: link.view_id };
    await audit(scope, { action: 'revoke', subject: 'shareLink', subjectId: id, detail });
  });
}
