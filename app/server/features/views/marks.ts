import { viewMessages as messages, type View } from '../../../contract/views';
import type { Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import { inTransaction } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { getView } from './views';

// Neither mark raises the revision, so neither gets in the way of someone who is editing.

async function getMarkable(actor: Actor, id: number): Promise<View> {
  const view = await getView(actor, id);
  if (view.page) throw new Refusal(messages.notAView);
  return view;
}

export function setBookmarked(actor: Actor, id: number, bookmarked: boolean): Promise<void> {
  return inTransaction(actor, async (scope) => {
    const { db, organisationId, accountId } = scope;
    if ((await getMarkable(scope, id)).bookmarked === bookmarked) return;
    const row = { organisation_id: organisationId, view_id: id, account_id: accountId };
    const change = bookmarked
      ? db
          .insertInto('view_bookmarks')
          .values(row)
          .onConflict((conflict) => conflict.doNothing())
      : db.deleteFrom('view_bookmarks').where((where) => where.and(row));
    await change.execute();
    await audit(scope, {
      action: bookmarked ? 'bookmark' : 'unbookmark',
      subject: 'view',
      subjectId: id,
    });
  });
}

export function setPinned(actor: Actor, id: number, pinned: boolean): Promise<void> {
  return inTransaction(actor, async (scope) => {
    if ((await getMarkable(scope, id)).pinned === pinned) return;
    await scope.db
      .updateTable('views')
      .set({ pinned: Number(pinned) })
      .where('id', '=', id)
      .execute();
    await audit(scope, { action: pinned ? 'pin' : 'unpin', subject: 'view', subjectId: id });
  });
}
