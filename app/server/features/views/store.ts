import type { Generated, Selectable, SelectQueryBuilder, Updateable } from 'kysely';
import type { ListQuery } from '../../../contract/lists';
import { can } from '../../../contract/permissions';
import {
  viewMessages as messages,
  type PageName,
  type SectionName,
  type View,
} from '../../../contract/views';
import type { Actor } from '../../platform/actor';
import { timestamp, type Scope, type Tables } from '../../platform/database';
import { pageOf } from '../../platform/database/paging';
import { Refusal } from '../../platform/errors';
import { listGroups } from '../accounts';
import { fromDocument } from './document';
import { recordVersion } from './history/record';

interface ViewsTable {
  id: Generated<number>;
  organisation_id: number;
  title: string;
  /** The title in lower case, which is unique. Null for a corporate dashboard. */
  title_key: string | null;
  page: PageName | null;
  document: string;
  revision: Generated<number>;
  updated_at: string;
  description: string | null;
  is_supplier: Generated<number>;
  pinned: Generated<number>;
  /** A corporate dashboard that nobody has changed. */
  is_default: Generated<number>;
}
type Row = Selectable<ViewsTable>;
type Selection = SelectQueryBuilder<Tables, 'views', Row>;

declare module '../../platform/database' {
  interface Tables {
    views: ViewsTable;
    view_groups: {
      id: Generated<number>;
      organisation_id: number;
      view_id: number;
      group_id: number;
    };
    view_bookmarks: {
      id: Generated<number>;
      organisation_id: number;
      view_id: number;
      account_id: number;
    };
  }
}

function onlyAsPartner({ roles }: Actor): boolean {
  return (
    can(roles, 'insights_supplier') &&
    !can(roles, ['insights_reports_read', 'insights_reports_create'])
  );
}

/** The views with no groups or one of the actor's. Whoever manages users could join any group. */
function visibleViews(actor: Actor): Selection {
  const all = actor.db
    .selectFrom('views')
    .selectAll()
    .where('organisation_id', '=', actor.organisationId)
    .$if(onlyAsPartner(actor), (views) =>
      views.where(({ eb, or }) =>
        or([eb('page', 'is not', null), eb('pinned', '=', 1), eb('is_supplier', '=', 1)]),
      ),
    );
  if (actor.roles.includes('manage_users')) return all;
  const own = [0, ...actor.groups.map(({ id }) => id)];
  return all.where(({ or, not, exists, selectFrom }) => {
    const groups = selectFrom('view_groups').select('id').whereRef('view_id', '=', 'views.id');
    return or([not(exists(groups)), exists(groups.where('group_id', 'in', own))]);
  });
}

export type ListedView = View & { updatedAt: string };

async function toViews({ db, accountId }: Actor, rows: Row[]): Promise<ListedView[]> {
  const ids = [0, ...rows.map(({ id }) => id)];
  const groups = await db
    .selectFrom('view_groups')
    .innerJoin('user_groups', 'user_groups.id', 'group_id')
    .select(['view_id', 'name'])
    .where('view_id', 'in', ids)
    .orderBy('name')
    .execute();
  const bookmarks = await db
    .selectFrom('view_bookmarks')
    .select('view_id')
    .where('account_id', '=', accountId)
    .where('view_id', 'in', ids)
    .execute();
  return rows.map((row) => ({
    ...fromDocument(row.document),
    viewId: row.id,
    viewTitle: row.title,
    viewDescription: row.description,
    page: row.page,
    revision: row.revision,
    userGroups: groups.filter(({ view_id }) => view_id === row.id).map(({ name }) => name),
    isSupplier: row.is_supplier === 1,
    bookmarked: bookmarks.some(({ view_id }) => view_id === row.id),
    pinned: row.pinned === 1,
    isDefault: row.is_default === 1,
    updatedAt: row.updated_at,
  }));
}

export async function findView(
  actor: Actor,
  which: { id: number } | { page: PageName } | { title_key: string },
): Promise<View | undefined> {
  const rows = await visibleViews(actor)
    .where((where) => where.and(which))
    .execute();
  const [found] = await toViews(actor, rows);
  if (!found) return undefined;
  const { updatedAt, ...view } = found;
  return view;
}

function inSection(actor: Actor, section: SectionName | undefined): Selection {
  const views = visibleViews(actor).where('page', 'is', null);
  if (!section) return views;
  if (section !== 'bookmarks') {
    return views.where(section === 'partner' ? 'pinned' : 'is_supplier', '=', 1);
  }
  const own = actor.db.selectFrom('view_bookmarks').where('account_id', '=', actor.accountId);
  return views.where('id', 'in', own.select('view_id'));
}

export async function listViews(
  actor: Actor,
  query: ListQuery,
  section?: SectionName,
): Promise<{ views: ListedView[]; total: number }> {
  const { rows, total } = await pageOf(inSection(actor, section), query, {
    search: ['title_key'],
    sorts: { viewTitle: 'title_key', updatedAt: 'updated_at' },
    fallback: ['id', 'desc'],
  });
  return { views: await toViews(actor, rows), total };
}

/** User groups divide the staff, so they hide none of these from a supplier. */
function supplierViews({ db, organisationId }: Scope): Selection {
  return db
    .selectFrom('views')
    .selectAll()
    .where((where) => where.and({ organisation_id: organisationId, is_supplier: 1 }));
}

export async function findSupplierView(actor: Actor, id: number): Promise<View | undefined> {
  return (await toViews(actor, await supplierViews(actor).where('id', '=', id).execute()))[0];
}

export async function listSupplierViews(
  scope: Scope,
  query: ListQuery,
): Promise<{ items: Pick<View, 'viewId' | 'viewTitle' | 'viewDescription'>[]; total: number }> {
  const { rows, total } = await pageOf(supplierViews(scope), query, {
    search: ['title_key'],
    sorts: { viewTitle: 'title_key' },
    fallback: ['title_key', 'asc'],
  });
  const items = rows.map((row) => ({
    viewId: row.id,
    viewTitle: row.title,
    viewDescription: row.description,
  }));
  return { items, total };
}

/** Writes the next revision and keeps it in the history. False if `revision` is stale. */
export async function writeRevision(
  scope: Scope,
  { viewId, revision }: Pick<View, 'viewId' | 'revision'>,
  changes: Updateable<ViewsTable>,
  savedBy: number | null,
): Promise<boolean> {
  const { numUpdatedRows } = await scope.db
    .updateTable('views')
    .set({ ...changes, revision: revision + 1, updated_at: timestamp() })
    .where((where) => where.and({ organisation_id: scope.organisationId, id: viewId, revision }))
    .executeTakeFirst();
  if (numUpdatedRows === 0n) return false;
  await recordVersion(scope, viewId, savedBy);
  return true;
}

/** Of every view, whoever may see it. */
export async function takenTitles({ db, organisationId }: Scope, exceptId = 0): Promise<string[]> {
  const rows = await db
    .selectFrom('views')
    .select('title_key')
    .where('organisation_id', '=', organisationId)
    .where('id', '!=', exceptId)
    .execute();
  return rows.flatMap(({ title_key }) => title_key ?? []);
}

export async function setGroups(scope: Scope, viewId: number, names: string[]): Promise<void> {
  const groups = await listGroups(scope);
  await scope.db.deleteFrom('view_groups').where('view_id', '=', viewId).execute();
  for (const name of new Set(names)) {
    const group = groups.find((each) => each.name === name);
    if (!group) throw new Refusal(messages.unknownGroup(name));
    await scope.db
      .insertInto('view_groups')
      .values({ organisation_id: scope.organisationId, view_id: viewId, group_id: group.id })
      .execute();
  }
}
