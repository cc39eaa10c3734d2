import { sql, type Updateable } from 'kysely';
import type { PlaceKind } from '../../../contract/catalogue';
import { httpMessages } from '../../../contract/endpoint';
import type { ContactFields, EmployeeFields } from '../../../contract/profile';
import type { Scope, Tables } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import type { Person } from '../accounts';

type Columns = Updateable<Tables['members']>;

export function ownerOf(
  { organisationId }: Scope,
  accountId: number,
): { organisation_id: number; account_id: number } {
  return { organisation_id: organisationId, account_id: accountId };
}

export async function updateMember(scope: Scope, id: number, columns: Columns): Promise<void> {
  await scope.db
    .updateTable('members')
    .set(columns)
    .where((where) => where.and(ownerOf(scope, id)))
    .execute();
}

/** Raises a member's revision. Given the one that an edit began from, it refuses a stale edit. */
export async function raiseRevision(scope: Scope, id: number, from?: number): Promise<void> {
  const raised = await scope.db
    .updateTable('members')
    .set({ revision: sql`revision + 1` })
    .where((where) => where.and(ownerOf(scope, id)))
    .returning('revision')
    .executeTakeFirstOrThrow();
  if (from !== undefined && raised.revision !== from + 1)
    throw new Refusal(httpMessages.stale, 409);
}

/** The columns that these fields would change. */
export function profileColumns(
  person: Person,
  { employeeData = {}, ...contact }: ContactFields & { employeeData?: EmployeeFields },
): Columns {
  const given: Columns = {
    phone_number: contact.phoneNumber,
    country: contact.country,
    address: contact.address,
    state: contact.state,
    city: contact.city,
    zip_code: contact.zipCode,
    about: contact.about,
    employee_number: employeeData.employeeNumber,
    job_title: employeeData.jobTitle,
    start_date: employeeData.startDate,
    company_id: employeeData.companyId,
    department_id: employeeData.departmentId,
    location_id: employeeData.locationId,
  };
  const shown: Record<string, unknown> = {
    ...person,
    company_id: person.kept_company_id,
    department_id: person.kept_department_id,
    location_id: person.kept_location_id,
  };
  return Object.fromEntries(
    Object.entries(given).filter(([name, value]) => value !== undefined && value !== shown[name]),
  );
}

export async function deleteOwn(
  scope: Scope,
  id: number,
  table: 'members' | 'group_members' | 'restrictions' | 'sessions' | 'invitations',
): Promise<void> {
  await scope.db
    .deleteFrom(table)
    .where('organisation_id', '=', scope.organisationId)
    .where('account_id', '=', id)
    .execute();
}

export async function setGroups(scope: Scope, id: number, groupIds: number[]): Promise<void> {
  await deleteOwn(scope, id, 'group_members');
  const rows = groupIds.map((group_id) => ({ ...ownerOf(scope, id), group_id }));
  if (rows.length > 0) await scope.db.insertInto('group_members').values(rows).execute();
}

export async function setRestriction(
  scope: Scope,
  id: number,
  kind: PlaceKind,
  placeIds: number[],
): Promise<void> {
  const own = { ...ownerOf(scope, id), kind };
  await scope.db
    .deleteFrom('restrictions')
    .where((where) => where.and(own))
    .execute();
  const rows = placeIds.map((place_id) => ({ ...own, place_id }));
  if (rows.length > 0) await scope.db.insertInto('restrictions').values(rows).execute();
}

export async function renameAccount(
  { db }: Scope,
  id: number,
  names: { first_name: string; last_name: string },
): Promise<void> {
  await db.updateTable('accounts').set(names).where('id', '=', id).execute();
}
