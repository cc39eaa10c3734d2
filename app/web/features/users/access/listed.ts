import { PERMISSION_LABELS } from '../../../../contract/permission-labels';
import { ADMIN_PERMISSIONS, type Permission } from '../../../../contract/permissions';

const ORDER = Object.keys(PERMISSION_LABELS);

/** Those that can be given, in the order of their labels. */
export const LISTED: Permission[] = ADMIN_PERMISSIONS.toSorted(
  (a, b) => ORDER.indexOf(a) - ORDER.indexOf(b),
);

export const holdsAll = (held: readonly Permission[], wanted = LISTED): boolean =>
  wanted.every((permission) => held.includes(permission));
