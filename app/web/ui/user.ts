import { useContext } from 'react';
import type { User } from '../../contract/accounts';
import { can, type Requirement } from '../../contract/permissions';
import { requiredContext } from './context';

export const [UserContext, useUser] = requiredContext<User>('User');

/** For showing and hiding only. The server checks every call itself. */
export function useCan(requirement: Requirement): boolean {
  return can(useUser().roles, requirement);
}

/** The same, for a part that is also shown to visitors, as behind a shared link. */
export function useCanIfSignedIn(requirement: Requirement): boolean {
  return can(useContext(UserContext)?.roles ?? [], requirement);
}
