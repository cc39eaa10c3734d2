import type { PlaceKind } from '../../../contract/catalogue';
import type { Author } from '../../../contract/posts';
import type { Scope } from '../../platform/database';
import { loadPerson, photoUrlOf, selectPeople, type People, type Person } from '../accounts';

/** Where someone works, by their employee data. It has nothing to do with data restrictions. */
export type Places = Record<PlaceKind, number | null>;

const FORMER = 'Former colleague';

/** The active members who are not suppliers. */
export function selectEmployees(scope: Scope): People {
  return selectPeople(scope).where('status', '=', 'active').where('is_supplier', '=', 0);
}

export function placesIn(person: Person): Places {
  return {
    company: person.kept_company_id,
    department: person.kept_department_id,
    location: person.kept_location_id,
  };
}

export async function placesOf(scope: Scope & { accountId: number }): Promise<Places> {
  return placesIn(await loadPerson(scope, scope.accountId));
}

/** By account, for every member. */
export async function placesOfAll(scope: Scope): Promise<Map<number, Places>> {
  const people = await selectPeople(scope).execute();
  return new Map(people.map((person) => [person.account_id, placesIn(person)]));
}

/** Who wrote each of these rows. */
export async function authorsOf(
  scope: Scope,
  rows: { account_id: number }[],
): Promise<(row: { account_id: number }) => Author> {
  const people = await selectPeople(scope)
    .where('account_id', 'in', [0, ...rows.map(({ account_id }) => account_id)])
    .execute();
  return ({ account_id }) => {
    const person = people.find((each) => each.account_id === account_id);
    if (!person) return { name: FORMER, photoURL: null };
    return {
      name: `${person.first_name} ${person.last_name}`.trim(),
      photoURL: photoUrlOf(person),
    };
  };
}
