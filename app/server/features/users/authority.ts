import { PLACE_KINDS, type PlaceKind } from '../../../contract/catalogue';
import { httpMessages } from '../../../contract/endpoint';
import { PERMISSION_LABELS } from '../../../contract/permission-labels';
import { can, type Permission } from '../../../contract/permissions';
import { userMessages as messages } from '../../../contract/users';
import type { Actor, Restrictions } from '../../platform/actor';
import { inTransaction, type Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { holdersOf, loadActor, type Held } from '../accounts';

// What an admin may give, and to whom.

/** The kinds of place in which these restrictions reach further than the actor's. */
export function widerKinds(actor: Actor, restrictions: Restrictions): PlaceKind[] {
  return PLACE_KINDS.filter((kind) => {
    const own = actor.restrictions[kind];
    return own && !restrictions[kind]?.every((id) => own.includes(id));
  });
}

/** No admin holds the supplier's permission, and it makes nobody more than an admin. */
export function lackedBy(actor: Actor, roles: readonly Permission[]): Permission[] {
  return roles.filter((role) => role !== 'supplier-portal-access' && !actor.roles.includes(role));
}

export function holdsAllOf(actor: Actor, { roles, restrictions }: Held): boolean {
  return lackedBy(actor, roles).length === 0 && widerKinds(actor, restrictions).length === 0;
}

export function grantProblem(actor: Actor, roles: readonly Permission[]): string | undefined {
  const lacked = [...new Set(roles)].filter((role) => !actor.roles.includes(role));
  if (lacked.length === 0) return undefined;
  return messages.notYoursToGrant(lacked.map((role) => PERMISSION_LABELS[role].label));
}

export function checkGrant(actor: Actor, roles: readonly Permission[]): void {
  const problem = grantProblem(actor, roles);
  if (problem) throw new Refusal(problem, 403);
}

/** Until the transaction ends, every other change to this organisation's users waits. */
export async function lockOrganisation({ db, organisationId }: Scope): Promise<void> {
  await db
    .updateTable('organisations')
    .set(({ ref }) => ({ revision: ref('revision') }))
    .where('id', '=', organisationId)
    .execute();
}

/**
 * Every change to users and groups runs in this: one at a time, with the admin's rights as they
 * stand once it is their turn, and undone if it leaves the organisation without an admin.
 */
export function administer<T>(caller: Actor, change: (actor: Actor) => Promise<T>): Promise<T> {
  return inTransaction(caller, async (scope) => {
    await lockOrganisation(scope);
    const actor = await loadActor(scope, scope.accountId);
    if (!actor || !can(actor.roles, 'manage_users')) throw new Refusal(httpMessages.forbidden, 403);
    const outcome = await change(actor);
    const admins = await holdersOf(actor, 'manage_users');
    if (admins.length === 0) throw new Refusal(messages.lastAdmin, 409);
    return outcome;
  });
}
