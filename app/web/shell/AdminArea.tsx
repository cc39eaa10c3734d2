import type { ReactNode } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { can, type Requirement } from '../../contract/permissions';
import { useSession } from '../features/accounts';
import { paths } from '../ui/paths';
import { Loaded } from '../ui/States';
import { useCan, UserContext, useUser } from '../ui/user';
import { Frame } from './Frame';
import { sectionsFor } from './navigation';

/** The gates in order: loading, signed in, allowed into the admin area. */
export function AdminArea(): ReactNode {
  const { pathname, search } = useLocation();
  return (
    <Loaded call={useSession()}>
      {(user) => {
        if (!user) {
          const next = pathname === '/' ? '' : `?next=${encodeURIComponent(pathname + search)}`;
          return <Navigate to={paths.login + next} replace />;
        }
        if (!can(user.roles, 'admin-portal-access')) return <Navigate to="/401" replace />;
        return (
          <UserContext.Provider value={user}>
            <Frame />
          </UserContext.Provider>
        );
      }}
    </Loaded>
  );
}

/** Guards the routes inside it. Home leads on to the first screen that the user may open. */
export function Needs({ permission }: { permission: Requirement }): ReactNode {
  const { roles } = useUser();
  const atHome = useLocation().pathname === paths.home;
  if (useCan(permission)) return <Outlet />;
  const first = sectionsFor(roles)[0]?.items[0]?.to ?? paths.account;
  return <Navigate to={atHome ? first : '/401'} replace />;
}
