import type { Generated } from 'kysely';
import type { User } from '../../../contract/accounts';
import { PLACE_KINDS, type PlaceKind } from '../../../contract/catalogue';
import { PERMISSIONS, type Permission } from '../../../contract/permissions';
import type { Actor, Restrictions } from '../../platform/actor';
import { audit } from '../../platform/audit';
import { inTransaction, type Db, type Scope } from '../../platform/database';
import { listGroups } from './groups';
import { toOrganisation } from './organisations';

interface OfAccount {
  id: Generated<number>;
  organisation_id: number;
  account_id: number;
}

/** Only `active` signs in. `invited` waits for its holder, and `requested` for an admin. */
export type MemberStatus = 'active' | 'inactive' | 'invited' | 'requested';

declare module '../../platform/database' {
  interface Tables {
    members: OfAccount & {
      status: Generated<MemberStatus>;
      roles: string;
      last_used_at: string;
    };
    restrictions: OfAccount & { kind: PlaceKind; place_id: number };
  }
}

/** Joining an organisation does not make it the one that the next sign-in opens. */
const NEVER = new Date(0).toISOString();

export interface Rights {
  roles?: readonly Permission[];
  /** By name. */
  groups?: string[];
  restrictions?: Restrictions;
}

export function addMember(
  outer: Scope,
  accountId: number,
  rights: Rights,
  status: MemberStatus = 'active',
): Promise<void> {
  return inTransaction(outer, async (scope) => {
    const { db, organisationId } = scope;
    const owner = { organisation_id: organisationId, account_id: accountId };
    const roles = JSON.stringify(rights.roles ?? []);
    await db
      .insertInto('members')
      .values({ ...owner, roles, status, last_used_at: NEVER })
      .execute();
    for (const { id, name } of await listGroups(scope)) {
      if (!rights.groups?.includes(name)) continue;
      await db
        .insertInto('group_members')
        .values({ ...owner, group_id: id })
        .execute();
    }
    const restrictions = PLACE_KINDS.flatMap((kind) =>
      (rights.restrictions?.[kind] ?? []).map((id) => ({ ...owner, kind, place_id: id })),
    );
    if (restrictions.length > 0) await db.insertInto('restrictions').values(restrictions).execute();
    await audit(scope, { action: 'add', subject: 'user', subjectId: accountId, detail: rights });
  });
}

/** The organisations where an account is active, the last used first. */
export async function organisationsOf(db: Db, accountId: number): Promise<User['organisations']> {
  const rows = await db
    .selectFrom('members')
    .innerJoin('organisations', 'organisations.id', 'members.organisation_id')
    .select(['organisations.id', 'name', 'is_sample'])
    .where('account_id', '=', accountId)
    .where('status', '=', 'active')
    .orderBy('last_used_at', 'desc')
    .orderBy('members.id', 'desc')
    .execute();
  return rows.map(({ id, name, is_sample }) => ({ id, name, isSample: is_sample === 1 }));
}

/** An account's rights as they stand now, or undefined unless it is an active member. */
export async function loadActor(scope: Scope, accountId: number): Promise<Actor | undefined> {
  const { db, organisationId } = scope;
  const owner = { organisation_id: organisationId, account_id: accountId };
  const member = await db
    .selectFrom('members')
    .innerJoin('organisations', 'organisations.id', 'members.organisation_id')
    .selectAll('organisations')
    .select('roles')
    .where((where) => where.and({ ...owner, status: 'active' }))
    .executeTakeFirst();
  if (!member) return undefined;

  const groups = await db
    .selectFrom('group_members')
    .innerJoin('user_groups', 'user_groups.id', 'group_id')
    .select(['user_groups.id', 'name', 'roles'])
    .where('user_groups.organisation_id', '=', organisationId)
    .where('account_id', '=', accountId)
    .execute();
  const limits = await db
    .selectFrom('restrictions')
    // A limit to a place that was merged holds for the place that was kept.
    .leftJoin('merges', (join) =>
      join.onRef('from_id', '=', 'place_id').onRef('merges.kind', '=', 'restrictions.kind'),
    )
    .select(({ fn }) => ['restrictions.kind', fn.coalesce('kept_id', 'place_id').as('place')])
    .where('restrictions.organisation_id', '=', organisationId)
    .where('account_id', '=', accountId)
    .orderBy('place')
    .execute();

  const held = [member, ...groups].flatMap(({ roles }): string[] => JSON.parse(roles));
  const restrictions: Restrictions = {};
  for (const { kind, place } of limits) (restrictions[kind] ??= []).push(place);
  return {
    db,
    organisationId,
    accountId,
    roles: PERMISSIONS.filter((permission) => held.includes(permission)),
    groups: groups.map(({ id, name }) => ({ id, name })),
    restrictions,
    organisation: toOrganisation(member),
    dataVersion: member.data_version,
  };
}
