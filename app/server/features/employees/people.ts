import type { PlaceKind } from '../../../contract/catalogue';
import type { Scope } from '../../platform/database';
import { loadPerson, selectPeople, type People, type Person } from '../accounts';

/** Where someone works, by their employee data. It has nothing to do with data restrictions. */
export type Places = Record<PlaceKind, number | null>;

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
