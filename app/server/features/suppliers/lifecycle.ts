import {
  nextSupplierState,
  type SupplierEventName,
  type SupplierState,
} from '../../../../machines/supplier-approval';
import type { SupplierDetails } from '../../../contract/supplier-entries';
import { supplierMessages as messages } from '../../../contract/suppliers';
import { audit } from '../../platform/audit';
import { inTransaction, timestamp, type Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { raiseFactVersion } from '../../platform/facts';
import { queueMail } from '../../platform/mail';
import { holdersOf } from '../accounts';
import { notifyAndMail } from '../notifications';
import { TO_MANAGERS, TO_SUPPLIER } from './letters';
import { admitToPortal, refuseStaff } from './membership';
import { claimName } from './names';
import { detailsOf } from './profiles';
import { findSupplier, type Profile, type Supplier } from './store';
import { endTokens, mailToken, type Sender } from './tokens';

/** Someone taking steps in one organisation. */
export interface Stepper extends Scope {
  accountId: number;
  by: 'manager' | 'supplier';
  /** Null for the sample's made-up past, of which nobody is told. */
  sender: Sender | null;
}

export interface Step {
  type: SupplierEventName;
  reason?: string;
  /** As the manager typed them. */
  given?: SupplierDetails;
  at?: string;
}

const STAMPS: Partial<Record<SupplierEventName, (keyof Supplier & `${string}_at`)[]>> = {
  invite: ['invited_at'],
  register: ['registered_at'],
  attach: ['approved_at'],
  approve: ['approved_at'],
};

/** Changes to an organisation's suppliers run in this, one at a time. */
export function changingSuppliers<S extends Scope, T>(
  outer: S,
  change: (scope: S) => Promise<T>,
): Promise<T> {
  return inTransaction(outer, async (scope) => {
    await raiseFactVersion(scope, 'suppliers');
    return change(scope);
  });
}

/** The organisation's name for a supplier stands. The supplier's own word decides the rest. */
function detailsAfter({ type, given }: Step, profile: Profile, known?: Supplier): SupplierDetails {
  const own = type === 'register' || type === 'attach' ? profile : undefined;
  const pick = (key: keyof SupplierDetails): string =>
    own?.[key] || given?.[key] || known?.[key] || '';
  return {
    name: given?.name ?? known?.name ?? profile.name,
    isin: pick('isin'),
    sector: pick('sector'),
    region: pick('region'),
    website: pick('website'),
  };
}

/**
 * Moves a supplier by the machine, with its history, audit entry and mail. A refusal comes before
 * any write. Call it in `changingSuppliers`.
 */
export async function takeStep(stepper: Stepper, profile: Profile, step: Step): Promise<void> {
  const { type, reason = '', at = timestamp() } = step;
  const { db, organisationId, by } = stepper;
  const known = await findSupplier(stepper, profile.id);
  const details = detailsAfter(step, profile, known);
  const from = known?.state ?? 'unknown';
  const event = { type, by, hasReason: reason !== '', isRegistered: profile.account_id !== null };
  const state = nextSupplierState(from, event);
  if (!state) {
    if (nextSupplierState(from, { ...event, hasReason: true }))
      throw new Refusal(messages.needsReason);
    throw new Refusal(messages.notNow(details.name, messages.states[from]), 409);
  }
  const joins = type === 'register' || type === 'attach';
  if (joins || type === 'invite') await refuseStaff(stepper, profile.email);
  if (state === 'approved') await claimName(stepper, profile.id, details.name);
  if (joins && profile.account_id) await admitToPortal(stepper, profile.account_id);

  const owner = { organisation_id: organisationId, supplier_id: profile.id };
  const row = {
    ...detailsOf(details),
    ...Object.fromEntries((STAMPS[type] ?? []).map((column) => [column, at])),
    ...(type === 'attach' && !known?.registered_at && { registered_at: at }),
    state,
    email: profile.email,
    reason,
    modified_at: at,
    revision: (known?.revision ?? 0) + 1,
  };
  await db
    .insertInto('supplier_links')
    .values({ ...owner, ...row, created_at: at })
    .onConflict((same) => same.columns(['organisation_id', 'supplier_id']).doUpdateSet(row))
    .execute();
  await db
    .insertInto('supplier_steps')
    .values({ ...owner, event: type, state, reason, by_account_id: stepper.accountId, at })
    .execute();
  await audit(stepper, {
    action: type,
    subject: 'supplier',
    subjectId: profile.id,
    name: details.name,
    detail: { from, to: state, ...(reason && { reason }) },
  });
  await tell(stepper, profile, { type, reason, state, supplier: details.name });
}

async function tell(
  stepper: Stepper,
  { email, name }: Profile,
  step: { type: SupplierEventName; reason: string; state: SupplierState; supplier: string },
): Promise<void> {
  const { sender } = stepper;
  if (!sender) return;
  if (step.type === 'invite') return mailToken(stepper, sender, email, 'invitation');
  await endTokens(stepper, { email });
  const letter = TO_SUPPLIER[step.type]({ ...sender, ...step, supplier: name || step.supplier });
  await queueMail(stepper, { to: email, ...letter });
  const notice = TO_MANAGERS[step.type]?.(step.supplier);
  if (!notice) return;
  await notifyAndMail(stepper, sender.origin, await holdersOf(stepper, 'manage_suppliers'), notice);
}
