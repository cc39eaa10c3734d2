import type { Generated, Selectable, SelectQueryBuilder } from 'kysely';
import type { ListQuery } from '../../../contract/lists';
import {
  viewMessages as messages,
  type PageName,
  type View,
  type ViewSummary,
} from '../../../contract/views';
import type { Actor } from '../../platform/actor';
import type { Scope, Tables } from '../../platform/database';
import { pageOf } from '../../platform/database/paging';
import { Refusal } from '../../platform/errors';
import { listGroups } from '../accounts';
import { fromDocument } from './document';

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
}
type Row = Selectable<ViewsTable>;

declare module '../../platform/database' {
  interface Tables {
    views: ViewsTable;
    view_groups: {
      id: Generated<number>;
      organisation_id: number;
      view_id: number;
      group_id: number;
    };
  }
}

/** The views with no groups or one of the actor's. Whoever manages users could join any group. */
function visibleViews(actor: Actor): SelectQueryBuilder<Tables, 'views', Row> {
  const all = actor.db
    .selectFrom('views')
    .selectAll()
    .where('organisation_id', '=', actor.organisationId);
  if (actor.roles.includes('manage_users')) return all;
  const own = [0, ...actor.groups.map(({ id }) => id)];
  return all.where(({ or, not, exists, selectFrom }) => {
    const groups = selectFrom('view_groups').select('id').whereRef('view_id', '=', 'views.id');
    return or([not(exists(groups)), exists(groups.where('group_id', 'in', own))]);
  });
}

async function groupNames({ db }: Scope, rows: Row[]): Promise<(row: Row) => string[]> {
  const links = await db
    .selectFrom('view_groups')
    .innerJoin('user_groups', 'user_groups.id', 'group_id')
    .select(['view_id', 'name'])
    .where('view_id', 'in', [0, ...rows.map(({ id }) => id)])
    .orderBy('name')
    .execute();
  return ({ id }) => links.filter(({ view_id }) => view_id === id).map(({ name }) => name);
}

export async function findView(
  actor: Actor,
  which: { id: number } | { page: PageName },
): Promise<View | undefined> {
  const row = await visibleViews(actor)
    .where((where) => where.and(which))
    .executeTakeFirst();
  if (!row) return undefined;
  return {
    ...fromDocument(row.document),
    viewId: row.id,
    viewTitle: row.title,
    page: row.page,
    revision: row.revision,
    userGroups: (await groupNames(actor, [row]))(row),
  };
}

export async function listViews(
  actor: Actor,
  query: ListQuery,
): Promise<{ views: ViewSummary[]; total: number }> {
  const { rows, total } = await pageOf(visibleViews(actor).where('page', 'is', null), query, {
    search: ['title_key'],
    sorts: { viewTitle: 'title_key', updatedAt: 'updated_at' },
    fallback: ['id', 'desc'],
  });
  const groupsOf = await groupNames(actor, rows);
  const views = rows.map((row) => ({
    viewId: row.id,
    viewTitle: row.title,
    userGroups: groupsOf(row),
    charts: fromDocument(row.document).viewCharts.length,
    updatedAt: row.updated_at,
  }));
  return { views, total };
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
