import { httpMessages } from '../../../contract/endpoint';
import type { SupplierDetails } from '../../../contract/supplier-entries';
import {
  supplierMessages as messages,
  type Decision,
  type InvitationCounts,
  type SupplierChange,
} from '../../../contract/suppliers';
import type { Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import { timestamp } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { changingSuppliers, takeStep, type Stepper } from './lifecycle';
import { setNames } from './names';
import { detailsOf, findProfile, loadProfile } from './profiles';
import { findSupplier, loadSupplier, type Profile } from './store';

export const NO_COUNTS: InvitationCounts = {
  NumberOfInvitationSent: 0,
  NumberOfExistingCustomerAttached: 0,
  NumberOfAlreadyAttachedCustomers: 0,
};

export function stepperOf(actor: Actor, origin: string, by: Stepper['by'] = 'manager'): Stepper {
  const { db, organisationId, accountId, organisation } = actor;
  return { db, organisationId, accountId, by, sender: { organisation: organisation.name, origin } };
}

/** Invites a newcomer, or attaches a supplier that has registered. Returns the count that rises. */
export async function bringIn(
  manager: Stepper,
  profile: Profile,
  given?: SupplierDetails,
): Promise<keyof InvitationCounts> {
  const { state } = (await findSupplier(manager, profile.id)) ?? {};
  if (state === 'approved' || state === 'pending_approval') {
    return 'NumberOfAlreadyAttachedCustomers';
  }
  const type = profile.account_id ? 'attach' : 'invite';
  await takeStep(manager, profile, { type, given });
  return type === 'attach' ? 'NumberOfExistingCustomerAttached' : 'NumberOfInvitationSent';
}

export function attachSupplier(outer: Stepper, id: number): Promise<InvitationCounts> {
  return changingSuppliers(outer, async (manager) => {
    const profile = await findProfile(manager.db, { id });
    const isKnown = profile?.is_findable || (await findSupplier(manager, id))?.email;
    if (!profile || !isKnown) throw new Refusal(messages.notFound, 404);
    return { ...NO_COUNTS, [await bringIn(manager, profile)]: 1 };
  });
}

export function decide(
  outer: Stepper,
  {
    supplierIds,
    action,
    reason,
  }: Omit<Decision, 'action'> & { action: Decision['action'] | 'detach' },
): Promise<void> {
  return changingSuppliers(outer, async (manager) => {
    for (const id of new Set(supplierIds)) {
      await loadSupplier(manager, id);
      const step = { type: action, reason: action === 'reject' ? reason : '' };
      await takeStep(manager, await loadProfile(manager.db, id), step);
    }
  });
}

export function updateSupplier(outer: Actor, id: number, change: SupplierChange): Promise<void> {
  return changingSuppliers(outer, async (actor) => {
    const known = await loadSupplier(actor, id);
    if (known.revision !== change.revision) throw new Refusal(httpMessages.stale, 409);
    const details = detailsOf(change);
    await actor.db
      .updateTable('supplier_links')
      .set({ ...details, modified_at: timestamp(), revision: known.revision + 1 })
      .where('id', '=', known.id)
      .execute();
    // Records that were accepted under the old name must stay this supplier's.
    const former = details.name === known.name ? [] : [known.name];
    const otherNames = known.approved_at ? [...former, ...change.otherNames] : [];
    if (known.approved_at) await setNames(actor, id, [details.name, ...otherNames]);
    await audit(actor, {
      action: 'update',
      subject: 'supplier',
      subjectId: id,
      name: details.name,
      detail: { ...details, otherNames },
    });
  });
}
