import type { Registry } from 'tessera-esg/registry';
import { httpMessages } from '../../../contract/endpoint';
import { can, type Permission } from '../../../contract/permissions';
import {
  editPermission,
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
import { corporatePage } from './corporate-pages';
import { checkDashboard, fromDocument, toDocument } from './document';
import { recordVersion } from './history/record';
import { findView, setGroups, takenTitles } from './store';

function insist(actor: Actor, permission: Permission): void {
  if (!can(actor.roles, permission)) throw new Refusal(httpMessages.forbidden, 403);
}

export async function getView(actor: Actor, id: number): Promise<View> {
  const view = await findView(actor, { id });
  if (!view) throw new Refusal(messages.notFound, 404);
  if (view.page) insist(actor, PAGES[view.page]);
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
  if (stored) return stored;
  const shipped = corporatePage(page);
  await inTransaction(actor, async (scope) => {
    const row = await scope.db
      .insertInto('views')
      .values({
        organisation_id: actor.organisationId,
        title: shipped.viewTitle,
        page,
        document: toDocument(shipped),
        updated_at: timestamp(),
      })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (row) await recordVersion(scope, row.id, null);
  });
  return getPage(actor, page);
}

export function createView(actor: Actor, view: NewView, registry: Registry): Promise<View> {
  checkDashboard(view, registry);
  const { viewTitle, userGroups } = view;
  const document = toDocument(view);
  return inTransaction(actor, async (scope) => {
    const row = await scope.db
      .insertInto('views')
      .values({
        organisation_id: scope.organisationId,
        title: viewTitle,
        title_key: viewTitle.toLowerCase(),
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
    const { id: viewId, revision } = row;
    return { ...fromDocument(document), viewId, viewTitle, userGroups, revision, page: null };
  });
}

export function updateView(
  actor: Actor,
  id: number,
  edit: ViewEdit,
  registry: Registry,
): Promise<View> {
  return inTransaction(actor, async (scope) => {
    const { page, viewCharts } = await getEditableView(scope, id);
    checkDashboard(edit, registry, viewCharts);
    const { viewTitle } = edit;
    const titleKey = page ? null : viewTitle.toLowerCase();
    if (titleKey && (await takenTitles(scope, id)).includes(titleKey)) {
      throw new Refusal(messages.titleTaken);
    }

    const [document, revision] = [toDocument(edit), edit.revision + 1];
    const { numUpdatedRows } = await scope.db
      .updateTable('views')
      .set({ title: viewTitle, title_key: titleKey, document, revision, updated_at: timestamp() })
      .where('id', '=', id)
      .where('revision', '=', edit.revision)
      .executeTakeFirst();
    if (numUpdatedRows === 0n) throw new Refusal(httpMessages.stale, 409);
    // A corporate dashboard is opened by permission alone.
    const userGroups = page ? [] : edit.userGroups;
    await setGroups(scope, id, userGroups);
    await recordVersion(scope, id, actor.accountId);
    await audit(scope, {
      action: 'update',
      subject: 'view',
      subjectId: id,
      detail: { viewTitle, revision },
    });
    return { ...fromDocument(document), viewId: id, viewTitle, userGroups, revision, page };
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
