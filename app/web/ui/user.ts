import type { User } from '../../contract/accounts';
import { can, type Requirement } from '../../contract/permissions';
import { requiredContext } from './context';

export const [UserContext, useUser] = requiredContext<User>('User');

/** For showing and hiding only. The server checks every call itself. */
export function useCan(requirement: Requirement): boolean {
  return can(useUser().roles, requirement);
}
