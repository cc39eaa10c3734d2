import { supplierMessages as messages } from '../../../contract/suppliers';
import type { Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { addMember, selectPeople } from '../accounts';

/** A supplier is kept out of the directory and the hub, so one account cannot be staff as well. */
export async function refuseStaff(scope: Scope, email: string): Promise<void> {
  const staff = await selectPeople(scope)
    .where('email', '=', email)
    .where('is_supplier', '=', 0)
    .where('status', '<>', 'requested')
    .executeTakeFirst();
  if (staff) throw new Refusal(messages.isStaff, 409);
}

/** Lets the account sign in to the portal. What it finds there depends on the supplier's state. */
export async function admitToPortal(scope: Scope, accountId: number): Promise<void> {
  const member = await selectPeople(scope).where('account_id', '=', accountId).executeTakeFirst();
  if (member?.is_supplier) return;
  if (member) await scope.db.deleteFrom('members').where('id', '=', member.id).execute();
  await addMember(scope, accountId, { roles: ['supplier-portal-access'] });
}
