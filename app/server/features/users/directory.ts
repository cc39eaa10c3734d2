import type { Colleague } from '../../../contract/directory';
import { httpMessages } from '../../../contract/endpoint';
import type { ListQuery } from '../../../contract/lists';
import { can } from '../../../contract/permissions';
import type { Actor } from '../../platform/actor';
import { pageOf } from '../../platform/database/paging';
import { Refusal } from '../../platform/errors';
import { photoUrlOf, type People, type Person } from '../accounts';
import { knownPeople } from './read';

/** The people whom this member may know of. */
export function colleaguesOf(actor: Actor): People {
  if (can(actor.roles, 'supplier-portal-access')) throw new Refusal(httpMessages.forbidden, 403);
  return knownPeople(actor).where('status', '=', 'active').where('is_supplier', '=', 0);
}

function toColleague(person: Person): Colleague {
  const { email, phone_number: phoneNumber, city, about } = person;
  return {
    id: person.account_id,
    firstName: person.first_name,
    lastName: person.last_name,
    displayName: `${person.first_name} ${person.last_name}`.trim(),
    photoURL: photoUrlOf(person),
    jobTitle: person.job_title,
    department: person.department,
    location: person.location,
    contact: person.is_public ? { email, phoneNumber, city, about } : null,
  };
}

export async function listColleagues(
  actor: Actor,
  query: ListQuery,
): Promise<{ items: Colleague[]; total: number }> {
  const { rows, total } = await pageOf(
    colleaguesOf(actor),
    { ...query, sort: query.sort ?? 'name' },
    {
      // No contact details, or a search would spell out the private ones.
      search: ['name_key', 'job_title', 'department', 'location'],
      sorts: {
        name: 'name_key',
        jobTitle: 'job_title',
        department: 'department',
        location: 'location',
      },
      filled: ['name_key'],
      fallback: ['account_id', 'asc'],
    },
  );
  return { items: rows.map(toColleague), total };
}
