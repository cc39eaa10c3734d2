import { sql, type RawBuilder, type Selectable, type SelectQueryBuilder } from 'kysely';
import { PLACE_KINDS, type PlaceKind } from '../../../contract/catalogue';
import { photoPath, type Profile } from '../../../contract/profile';
import type { Restrictions } from '../../platform/actor';
import type { Scope, Tables } from '../../platform/database';

type PlaceColumns = Record<PlaceKind, string> & Record<`kept_${PlaceKind}_id`, number | null>;

/** A member as their organisation may know them. */
export interface Person extends Selectable<Tables['members']>, PlaceColumns {
  email: string;
  first_name: string;
  last_name: string;
  invitation_expires_at: string | null;
}

export type People = SelectQueryBuilder<Tables & { people: Person }, 'people', Person>;

const ofAccount = (column: keyof Tables['accounts']): RawBuilder<string> =>
  sql`(select ${sql.ref(column)} from accounts where accounts.id = members.account_id)`;

const ofInvitation = (column: keyof Tables['invitations']): RawBuilder<string | null> =>
  sql`(select ${sql.ref(column)} from invitations where invitations.account_id = members.account_id
    and invitations.organisation_id = members.organisation_id)`;

/** Until someone accepts, the name on their account is not the inviter's to see. */
function shownName(column: 'first_name' | 'last_name'): RawBuilder<string> {
  return sql`case when members.status = 'invited'
    then coalesce(${ofInvitation(column)}, '') else ${ofAccount(column)} end`;
}

/** A member's place, or the one that it was merged into. */
function keptPlace(kind: PlaceKind): RawBuilder<number | null> {
  const own = sql.ref(`members.${kind}_id`);
  return sql`coalesce((select kept_id from merges
    where merges.organisation_id = members.organisation_id
      and merges.kind = ${sql.lit(kind)} and from_id = ${own}), ${own})`;
}

const placeName = (kind: PlaceKind): RawBuilder<string> =>
  sql`coalesce((select name from places where places.id = ${keptPlace(kind)}), '')`;

/**
 * Every member of the organisation, whatever their status. It joins nothing, so that a list is
 * counted from an index, and other tables are read only for the rows of its page.
 */
export function selectPeople({ db, organisationId }: Scope): People {
  const people = db
    .selectFrom('members')
    .selectAll('members')
    .select([
      'account_email as email',
      ofInvitation('expires_at').as('invitation_expires_at'),
      shownName('first_name').as('first_name'),
      shownName('last_name').as('last_name'),
      keptPlace('company').as('kept_company_id'),
      keptPlace('department').as('kept_department_id'),
      keptPlace('location').as('kept_location_id'),
      ...PLACE_KINDS.map((kind) => placeName(kind).as(kind)),
    ])
    .where('members.organisation_id', '=', organisationId);
  return db.selectFrom(people.as('people')).selectAll();
}

export function loadPerson(scope: Scope, accountId: number): Promise<Person> {
  return selectPeople(scope).where('account_id', '=', accountId).executeTakeFirstOrThrow();
}

/** The address changes with the photo, so a page that shows it draws the new one. */
export function photoUrlOf({ account_id, photo_blob }: Person): string | null {
  return photo_blob && `${photoPath.replace(':id', `${account_id}`)}?v=${photo_blob.slice(0, 8)}`;
}

export function toProfile(person: Person, restrictions: Restrictions): Profile {
  const [only = 'none', ...more] = PLACE_KINDS.filter((kind) => restrictions[kind]);
  return {
    username: person.email,
    status: person.status === 'active' ? 'active' : 'inactive',
    createdAt: person.created_at,
    dataRestrictionType: more.length > 0 ? 'mixed' : only,
    restrictions,
    employeeData: {
      employeeNumber: person.employee_number,
      jobTitle: person.job_title,
      startDate: person.start_date,
      companyId: person.kept_company_id,
      company: person.company,
      departmentId: person.kept_department_id,
      department: person.department,
      locationId: person.kept_location_id,
      location: person.location,
    },
    phoneNumber: person.phone_number,
    country: person.country,
    address: person.address,
    state: person.state,
    city: person.city,
    zipCode: person.zip_code,
    about: person.about,
    isPublic: person.is_public === 1,
    photoURL: photoUrlOf(person),
    revision: person.revision,
  };
}
