import {
  userMessages as messages,
  type ListedUser,
  type ManagedUser,
  type UserQuery,
} from '../../../contract/users';
import type { Actor } from '../../platform/actor';
import type { Scope } from '../../platform/database';
import { pageOf } from '../../platform/database/paging';
import { Refusal } from '../../platform/errors';
import {
  hasSecondFactor,
  loadHeld,
  nameOf,
  permissionsIn,
  selectPeople,
  toProfile,
  type Held,
  type People,
  type Person,
} from '../accounts';
import { holdsAllOf } from './authority';

export interface Member extends Person {
  held: Held;
}

/** All but those whose request to join has no verified address yet. */
export function knownPeople(scope: Scope): People {
  return selectPeople(scope).where('is_known', '=', 1);
}

export async function findMember(scope: Scope, id: number): Promise<Member> {
  const person = await knownPeople(scope).where('account_id', '=', id).executeTakeFirst();
  if (!person) throw new Refusal(messages.notFound, 404);
  return { ...person, held: (await loadHeld(scope, [id]))(person) };
}

/** A member who holds nothing that the actor lacks. */
export async function findManaged(actor: Actor, id: number): Promise<Member> {
  const member = await findMember(actor, id);
  if (!holdsAllOf(actor, member.held)) throw new Refusal(messages.holdsMore, 403);
  return member;
}

/** The account's other organisations, whatever its status in them. */
export function otherMemberships(
  { db, organisationId }: Scope,
  accountId: number,
): Promise<{ id: number; is_sample: number }[]> {
  return db
    .selectFrom('members')
    .innerJoin('organisations', 'organisations.id', 'organisation_id')
    .select(['organisations.id', 'is_sample'])
    .where('account_id', '=', accountId)
    .where('organisation_id', '<>', organisationId)
    .execute();
}

export async function accountLockOf(
  scope: Scope,
  { status, account_id, is_supplier }: Person,
): Promise<ManagedUser['accountLock']> {
  if (status === 'invited' || status === 'requested') return status;
  // A supplier's account is its own, and may come to serve others.
  if (is_supplier) return 'shared';
  const others = await otherMemberships(scope, account_id);
  return others.some(({ is_sample }) => !is_sample) ? 'shared' : null;
}

export function toListed(actor: Actor, member: Member): ListedUser {
  const { held, status } = member;
  return {
    id: member.account_id,
    email: member.email,
    firstName: member.first_name,
    lastName: member.last_name,
    displayName: nameOf(member),
    clientName: actor.organisation.name,
    ...toProfile(member, held.restrictions),
    membership: status,
    invitationExpiresAt: status === 'invited' ? member.invitation_expires_at : null,
    roles: permissionsIn(member),
    permissions: held.roles,
    groups: held.groups,
    canManage: holdsAllOf(actor, held),
  };
}

export async function getUser(actor: Actor, id: number): Promise<ManagedUser> {
  const member = await findMember(actor, id);
  const accountLock = await accountLockOf(actor, member);
  return {
    ...toListed(actor, member),
    accountLock,
    hasSecondFactor: !accountLock && (await hasSecondFactor(actor.db, id)),
  };
}

export async function listUsers(
  actor: Actor,
  { membership, group, ...query }: UserQuery,
): Promise<{ items: ListedUser[]; total: number }> {
  let people = knownPeople(actor);
  // Suppliers have lists of their own. A search finds them, to export or erase their data.
  if (!query.search) people = people.where('is_supplier', '=', 0);
  if (membership) people = people.where('status', '=', membership);
  if (group) {
    const inGroup = actor.db.selectFrom('group_members').where('group_id', '=', group);
    people = people.where('account_id', 'in', inGroup.select('account_id'));
  }
  const { rows, total } = await pageOf(
    people,
    { ...query, sort: query.sort ?? 'name' },
    {
      search: ['name_key', 'email', 'job_title', 'employee_number'],
      sorts: {
        name: 'name_key',
        email: 'email',
        jobTitle: 'job_title',
        membership: 'status',
        createdAt: 'created_at',
      },
      filled: ['name_key', 'email'],
      fallback: ['account_id', 'asc'],
    },
  );
  const ids = rows.map(({ account_id }) => account_id);
  const heldBy = await loadHeld(actor, ids);
  return { items: rows.map((row) => toListed(actor, { ...row, held: heldBy(row) })), total };
}
