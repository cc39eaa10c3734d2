import { can, isEmployee, type Permission } from '../../contract/permissions';
import { paths } from './paths';

/** The area that is someone's own, where signing in leads. */
export function landingOf(roles: Permission[]): string {
  if (can(roles, 'admin-portal-access')) return paths.home;
  return isEmployee(roles) ? paths.hub : paths.supplierPortal;
}
