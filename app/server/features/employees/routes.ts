import { audienceApi } from '../../../contract/audience';
import type { PlaceKind } from '../../../contract/catalogue';
import type { Scope } from '../../platform/database';
import { route, type Route } from '../../platform/http/route';
import { loadPlaces } from '../catalogue';
import { selectEmployees } from './people';

interface Choice {
  id: number;
  name: string;
  employees: number;
}

async function choicesOf(scope: Scope, kind: PlaceKind): Promise<Choice[]> {
  const counts = await selectEmployees(scope)
    .clearSelect()
    .select(({ fn, ref }) => [ref(`kept_${kind}_id`).as('place'), fn.countAll().as('people')])
    .groupBy(`kept_${kind}_id`)
    .execute();
  const people = new Map(counts.map(({ place, people }) => [place, Number(people)]));
  return (await loadPlaces(scope))
    .filter((place) => place.kind === kind)
    .map(({ id, name }) => ({ id, name, employees: people.get(id) ?? 0 }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

export const employeeRoutes: Route[] = [
  route(audienceApi.choices, async ({ actor }) => ({
    department: await choicesOf(actor, 'department'),
    location: await choicesOf(actor, 'location'),
    company: await choicesOf(actor, 'company'),
  })),
];
