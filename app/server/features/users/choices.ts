import type { PlaceKind } from '../../../contract/catalogue';
import { AREAS, PERMISSION_LABELS } from '../../../contract/permission-labels';
import { ADMIN_PERMISSIONS } from '../../../contract/permissions';
import type { Filters } from '../../../contract/users';
import type { Actor } from '../../platform/actor';
import { loadPlaces } from '../catalogue';

export function listRoles(): { name: string; label: string; area: string }[] {
  return ADMIN_PERMISSIONS.toSorted().map((name) => {
    const { label, area } = PERMISSION_LABELS[name];
    return { name, label, area: AREAS[area] };
  });
}

/** The places that this admin may choose from. */
export async function listFilters(actor: Actor): Promise<Filters> {
  const places = (await loadPlaces(actor)).sort((a, b) => a.name.localeCompare(b.name, 'en'));
  const ofKind = (wanted: PlaceKind): Filters[PlaceKind] =>
    places
      .filter(({ id, kind }) => kind === wanted && (actor.restrictions[kind]?.includes(id) ?? true))
      .map(({ id, name }) => ({ id, name }));
  return {
    company: ofKind('company'),
    department: ofKind('department'),
    location: ofKind('location'),
  };
}
