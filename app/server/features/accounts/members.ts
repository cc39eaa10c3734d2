import type { Generated } from 'kysely';
import type { User } from '../../../contract/accounts';
import { PLACE_KINDS, type PlaceKind } from '../../../contract/catalogue';
import type { Permission } from '../../../contract/permissions';
import type { Actor, Restrictions } from '../../platform/actor';
import { audit } from '../../platform/audit';
import { inTransaction, timestamp, type Db, type Scope } from '../../platform/database';
import { listGroups } from './groups';
import { toOrganisation } from './organisations';
import { loadHeld } from './rights';

interface OfAccount {
  id: Generated<number>;
  organisation_id: number;
  account_id: number;
}

/** Only `active` signs in. `invited` waits for its holder, and `requested` for an admin. */
export type MemberStatus = 'active' | 'inactive' | 'invited' | 'requested';

type Text = Generated<string>;

/** The profile is here and not on the account, so one organisation never reads another's. */
interface MembersTable extends OfAccount {
  status: Generated<MemberStatus>;
  roles: string;
  last_used_at: string;
  created_at: Text;
  narrowed_at: Text;
  revision: Generated<number>;
  phone_number: Text;
  country: Text;
  address: Text;
  state: Text;
  city: Text;
  zip_code: Text;
  about: Text;
  is_public: Generated<number>;
  photo_blob: string | null;
  photo_type: string | null;
  employee_number: Text;
  job_title: Text;
  start_date: Text;
  /** These places may since have been merged. `selectPeople` gives the ones that were kept. */
  company_id: number | null;
  department_id: number | null;
  location_id: number | null;
  /** Triggers keep these four. The name is the one shown, in lower case, to search and sort by. */
  name_key: Text;
  account_email: Text;
  is_supplier: Generated<number>;
  /** Anyone can register with any address, so a request counts only once its address is verified. */
  is_known: Generated<number>;
}

declare module '../../platform/database' {
  interface Tables {
    members: MembersTable;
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
      .values({ ...owner, roles, status, last_used_at: NEVER, created_at: timestamp() })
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
    .select(['roles', 'narrowed_at'])
    .where((where) => where.and({ ...owner, status: 'active' }))
    .executeTakeFirst();
  if (!member) return undefined;

  const heldBy = await loadHeld(scope, [accountId]);
  return {
    db,
    organisationId,
    accountId,
    ...heldBy({ account_id: accountId, roles: member.roles }),
    narrowedAt: member.narrowed_at,
    organisation: toOrganisation(member),
    dataVersion: member.data_version,
  };
}
