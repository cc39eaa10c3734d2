import { PERMISSION_LABELS } from '../../../../contract/permission-labels';
import type { Permission } from '../../../../contract/permissions';

/** A permission, with those that it would do nothing without. */
export function withNeeds(permission: Permission): Permission[] {
  const { needs } = PERMISSION_LABELS[permission];
  return [permission, ...(needs ? [needs] : []), 'admin-portal-access'];
}

export function toggled<T>(list: readonly T[], item: T): T[] {
  return list.includes(item) ? list.filter((each) => each !== item) : [...list, item];
}
