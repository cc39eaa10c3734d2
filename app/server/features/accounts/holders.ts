import { sql, type Expression, type SqlBool } from 'kysely';
import type { Permission } from '../../../contract/permissions';
import type { Scope } from '../../platform/database';

/** A condition on `members`: they hold the permission, themselves or through a group. */
export function holds(permission: Permission): Expression<SqlBool> {
  const listed = `%"${permission}"%`;
  return sql<SqlBool>`(members.roles like ${listed} or exists (
    select 1 from group_members join user_groups on user_groups.id = group_members.group_id
    where group_members.account_id = members.account_id
      and group_members.organisation_id = members.organisation_id
      and user_groups.roles like ${listed}))`;
}

/** The active accounts that can use a permission of the admin area. */
export async function holdersOf(
  { db, organisationId }: Scope,
  permission: Permission,
): Promise<number[]> {
  const rows = await db
    .selectFrom('members')
    .select('account_id')
    .where('organisation_id', '=', organisationId)
    .where('status', '=', 'active')
    .where(holds(permission))
    .where(holds('admin-portal-access'))
    .orderBy('account_id')
    .execute();
  return rows.map(({ account_id }) => account_id);
}
