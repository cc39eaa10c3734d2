import type { Scope } from '../../platform/database';
import type { People } from '../accounts';
import { keptIds } from '../catalogue';
import { PLACES, type Whereabouts } from './cells';
import type { Round } from './store';

export interface Invitee extends Whereabouts {
  accountId: number;
}

export function inviteesIn(employees: People): Promise<Invitee[]> {
  return employees
    .clearSelect()
    .select([
      'account_id as accountId',
      'kept_department_id as department',
      'kept_location_id as location',
    ])
    .orderBy('account_id')
    .execute();
}

/** Gives the places that stand for these now, some having since been merged into others. */
export type Keep = <Placed extends Whereabouts>(placed: Placed) => Placed;

export async function loadKeep(scope: Scope): Promise<Keep> {
  const kept = new Map([
    ...(await keptIds(scope, 'department')),
    ...(await keptIds(scope, 'location')),
  ]);
  const now = (id: number | null): number | null => id && (kept.get(id) ?? id);
  return (placed) => ({
    ...placed,
    department: now(placed.department),
    location: now(placed.location),
  });
}

export function audienceOf(round: Pick<Round, 'department_id' | 'location_id'>): Whereabouts {
  return { department: round.department_id, location: round.location_id };
}

export function isWithin(person: Whereabouts, audience: Whereabouts): boolean {
  return PLACES.every((place) => audience[place] === null || audience[place] === person[place]);
}
