import { httpMessages } from '../../../contract/endpoint';
import type { ProfileChange, Standing } from '../../../contract/supplier-registration';
import type { Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import { inTransaction, timestamp } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { changingSuppliers, takeStep } from './lifecycle';
import { stepperOf } from './manage';
import { detailsOf, loadProfile, saveProfile } from './profiles';
import { callingSupplier } from './store';

const SHARED = ['isin', 'sector', 'region', 'website'] as const;

export async function describeStanding(actor: Actor): Promise<Standing> {
  const { supplier_id, state, reason } = await callingSupplier(actor);
  const profile = await loadProfile(actor.db, supplier_id);
  const { is_findable, revision } = profile;
  return { ...detailsOf(profile), state, reason, isFindable: is_findable === 1, revision };
}

/** What changed reaches each organisation that it serves. Their names for it stay as they are. */
export function updateProfile(outer: Actor, change: ProfileChange): Promise<void> {
  return inTransaction(outer, async (actor) => {
    const { db, accountId } = actor;
    const before = await loadProfile(db, (await callingSupplier(actor)).supplier_id);
    if (!(await saveProfile(db, { ...before, revision: change.revision }, change))) {
      throw new Refusal(httpMessages.stale, 409);
    }
    const keys = SHARED.filter((key) => change[key] !== before[key]);
    if (keys.length === 0) return;
    const detail = Object.fromEntries(keys.map((key) => [key, change[key]]));
    const links = await db
      .selectFrom('supplier_links')
      .select(['id', 'organisation_id', 'name'])
      .where('supplier_id', '=', before.id)
      .where('state', 'in', ['pending_approval', 'approved'])
      .orderBy('organisation_id')
      .execute();
    for (const { id, organisation_id, name } of links) {
      await changingSuppliers({ db, organisationId: organisation_id, accountId }, async (scope) => {
        await db
          .updateTable('supplier_links')
          .set((row) => ({
            ...detail,
            modified_at: timestamp(),
            revision: row('revision', '+', 1),
          }))
          .where('id', '=', id)
          .execute();
        const entry = { action: 'update', subject: 'supplier', subjectId: before.id };
        await audit(scope, { ...entry, name, detail });
      });
    }
  });
}

export function takeOwnStep(
  outer: Actor,
  origin: string,
  type: 'leave' | 'register',
): Promise<void> {
  return changingSuppliers(outer, async (actor) => {
    const profile = await loadProfile(actor.db, (await callingSupplier(actor)).supplier_id);
    await takeStep(stepperOf(actor, origin, 'supplier'), profile, { type });
  });
}
