import { PERMISSIONS, type Permission } from '../../../contract/permissions';
import type { Restrictions } from '../../platform/actor';
import type { Scope } from '../../platform/database';

/** What a member holds, or would hold if they were active. */
export interface Held {
  /** Their own and their groups'. */
  roles: Permission[];
  groups: { id: number; name: string }[];
  restrictions: Restrictions;
}

/** The permissions in these stored lists, each once and in the usual order. */
export function permissionsIn(...lists: { roles: string }[]): Permission[] {
  const held = lists.flatMap(({ roles }): string[] => JSON.parse(roles));
  return PERMISSIONS.filter((permission) => held.includes(permission));
}

/** Reads for up to a batch of members at once, and returns a way to look each up. */
export async function loadHeld(
  { db, organisationId }: Scope,
  accountIds: number[],
): Promise<(member: { account_id: number; roles: string }) => Held> {
  const ids = [0, ...accountIds];
  const memberships = await db
    .selectFrom('group_members')
    .innerJoin('user_groups', 'user_groups.id', 'group_id')
    .select(['account_id', 'user_groups.id', 'name', 'roles'])
    .where('user_groups.organisation_id', '=', organisationId)
    .where('account_id', 'in', ids)
    .orderBy('name')
    .execute();
  const limits = await db
    .selectFrom('restrictions')
    // A limit to a place that was merged holds for the place that was kept.
    .leftJoin('merges', (join) =>
      join.onRef('from_id', '=', 'place_id').onRef('merges.kind', '=', 'restrictions.kind'),
    )
    .select(['account_id', 'restrictions.kind'])
    .select(({ fn }) => fn.coalesce('kept_id', 'place_id').as('place'))
    .distinct()
    .where('restrictions.organisation_id', '=', organisationId)
    .where('account_id', 'in', ids)
    .orderBy('place')
    .execute();

  return (member) => {
    const isOwn = (row: { account_id: number }): boolean => row.account_id === member.account_id;
    const groups = memberships.filter(isOwn);
    const restrictions: Restrictions = {};
    for (const { kind, place } of limits.filter(isOwn)) (restrictions[kind] ??= []).push(place);
    return {
      roles: permissionsIn(member, ...groups),
      groups: groups.map(({ id, name }) => ({ id, name })),
      restrictions,
    };
  };
}
