import { can, type Permission } from '../../contract/permissions';
import { paths } from './paths';

/** The area that is someone's own, where signing in leads. */
export function landingOf(roles: Permission[]): string {
  const isOutside = can(roles, 'supplier-portal-access') && !can(roles, 'admin-portal-access');
  return isOutside ? paths.supplierPortal : paths.home;
}
