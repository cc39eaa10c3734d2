import type { Registry } from 'tessera-esg/registry';
import { httpMessages } from '../../../contract/endpoint';
import { can, type Requirement } from '../../../contract/permissions';
import { uniqueTitle } from '../../../contract/suggestions';
import {
  editPermission,
  OPENS_VIEWS,
  PAGES,
  viewMessages as messages,
  type NewView,
  type PageName,
  type View,
  type ViewEdit,
} from '../../../contract/views';
import type { Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import { inTransaction, timestamp } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { cleanRichText } from '../../platform/rich-text';
import { isAsShipped, shippedColumns } from './corporate-pages';
import { checkDashboard, fromDocument, toDocument } from './document';
import { recordVersion } from './history/record';
import { findView, setGroups, takenTitles, writeRevision } from './store';

export function insist(actor: Actor, requirement: Requirement): void {
  if (!can(actor.roles, requirement)) throw new Refusal(httpMessages.forbidden, 403);
}

export async function getView(actor: Actor, id: number): Promise<View> {
  const view = await findView(actor, { id });
  if (!view) throw new Refusal(messages.notFound, 404);
  if (!view.page) return view;
  insist(actor, PAGES[view.page]);
  if (!view.isDefault || isAsShipped(view.page, view)) return view;
  // Another release stored it. If someone else writes first, theirs is as good.
  const columns = shippedColumns(view.page);
  await inTransaction(actor, (scope) => writeRevision(scope, view, columns, null));
  return (await findView(actor, { id })) ?? view;
}

/** For a call that admits the readers of any dashboard: the view, if this reader may open it. */
export async function getOpenView(actor: Actor, id: number): Promise<View> {
  const view = await getView(actor, id);
  if (!view.page) insist(actor, OPENS_VIEWS);
  return view;
}

export async function getEditableView(actor: Actor, id: number): Promise<View> {
  const view = await getView(actor, id);
  insist(actor, editPermission(view));
  return view;
}

/** A corporate dashboard is stored from its shipped default when it is first opened. */
export async function getPage(actor: Actor, page: PageName): Promise<View> {
  insist(actor, PAGES[page]);
  const stored = await findView(actor, { page });
  if (stored) return getView(actor, stored.viewId);
  await inTransaction(actor, async (scope) => {
    const row = await scope.db
      .insertInto('views')
      .values({
        ...shippedColumns(page),
        organisation_id: actor.organisationId,
        page,
        updated_at: timestamp(),
      })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (row) await recordVersion(scope, row.id, null);
  });
  return getPage(actor, page);
}

export function resetPage(actor: Actor, id: number, revision: number): Promise<View> {
  return inTransaction(actor, async (scope) => {
    const { page } = await getEditableView(scope, id);
    if (!page) throw new Refusal(messages.noDefault);
    const from = { viewId: id, revision };
    if (!(await writeRevision(scope, from, shippedColumns(page), actor.accountId))) {
      throw new Refusal(httpMessages.stale, 409);
    }
    await audit(scope, { action: 'reset', subject: 'view', subjectId: id, detail: { page } });
    return getView(scope, id);
  });
}

export function createView(actor: Actor, view: NewView, registry: Registry): Promise<View> {
  checkDashboard(view, registry);
  return insertView(actor, view);
}

/** Its charts go unchecked, as they do through a save that leaves them alone. */
export function duplicateView(actor: Actor, id: number): Promise<View> {
  return inTransaction(actor, async (scope) => {
    const view = await getView(scope, id);
    const viewTitle = uniqueTitle(messages.copyOf(view.viewTitle), await takenTitles(scope));
    return insertView(scope, { ...view, viewTitle });
  });
}

function insertView(actor: Actor, view: NewView): Promise<View> {
  const { viewTitle, userGroups, isSupplier = false } = view;
  const viewDescription = cleanRichText(view.viewDescription);
  const document = toDocument(view);
  return inTransaction(actor, async (scope) => {
    const row = await scope.db
      .insertInto('views')
      .values({
        organisation_id: scope.organisationId,
        title: viewTitle,
        title_key: viewTitle.toLowerCase(),
        description: viewDescription,
        is_supplier: Number(isSupplier),
        document,
        updated_at: timestamp(),
      })
      .onConflict((conflict) => conflict.doNothing())
      .returning(['id', 'revision'])
      .executeTakeFirst();
    if (!row) throw new Refusal(messages.titleTaken);
    await setGroups(scope, row.id, userGroups);
    await recordVersion(scope, row.id, actor.accountId);
    await audit(scope, {
      action: 'create',
      subject: 'view',
      subjectId: row.id,
      detail: { viewTitle },
    });
    return {
      ...fromDocument(document),
      ...{ viewId: row.id, revision: row.revision, page: null },
      ...{ viewTitle, viewDescription, userGroups, isSupplier },
      ...{ bookmarked: false, pinned: false, isDefault: false },
    };
  });
}

/** A corporate dashboard is opened by permission alone, so it takes a title and no other detail. */
function edited(stored: View, edit: ViewEdit): View {
  const details: Partial<ViewEdit> = stored.page ? {} : edit;
  const { viewDescription = stored.viewDescription } = details;
  const view = {
    ...stored,
    viewTitle: edit.viewTitle,
    viewDescription: cleanRichText(viewDescription),
    isSupplier: details.isSupplier ?? stored.isSupplier,
    userGroups: details.userGroups ?? stored.userGroups,
    viewCharts: edit.viewCharts ?? stored.viewCharts,
    columns: edit.columns ?? stored.columns,
    dateRange: edit.dateRange ?? (edit.viewCharts ? undefined : stored.dateRange),
    filters: edit.filters ?? stored.filters,
    filterBy: edit.filterBy ?? stored.filterBy,
    revision: edit.revision + 1,
  };
  const isDefault = view.page !== null && isAsShipped(view.page, view);
  return { ...view, ...fromDocument(toDocument(view)), isDefault };
}

export function updateView(
  actor: Actor,
  id: number,
  edit: ViewEdit,
  registry: Registry,
): Promise<View> {
  return inTransaction(actor, async (scope) => {
    const stored = await getEditableView(scope, id);
    const view = edited(stored, edit);
    checkDashboard(view, registry, stored.viewCharts);
    const { viewTitle, revision, userGroups, isSupplier } = view;
    const titleKey = view.page ? null : viewTitle.toLowerCase();
    if (titleKey && (await takenTitles(scope, id)).includes(titleKey)) {
      throw new Refusal(messages.titleTaken);
    }

    const columns = {
      title: viewTitle,
      title_key: titleKey,
      description: view.viewDescription,
      is_supplier: Number(isSupplier),
      is_default: Number(view.isDefault),
      document: toDocument(view),
    };
    const from = { viewId: id, revision: edit.revision };
    if (!(await writeRevision(scope, from, columns, actor.accountId))) {
      throw new Refusal(httpMessages.stale, 409);
    }
    await setGroups(scope, id, userGroups);
    await audit(scope, {
      action: 'update',
      subject: 'view',
      subjectId: id,
      detail: { viewTitle, revision, userGroups, isSupplier },
    });
    return view;
  });
}

export function deleteView(actor: Actor, id: number): Promise<void> {
  return inTransaction(actor, async (scope) => {
    const { page, viewTitle } = await getView(scope, id);
    if (page) throw new Refusal(messages.builtIn);
    await scope.db.deleteFrom('views').where('id', '=', id).execute();
    await audit(scope, { action: 'delete', subject: 'view', subjectId: id, detail: { viewTitle } });
  });
}
