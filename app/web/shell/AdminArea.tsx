import type { ReactNode } from 'react';
import { Navigate, Outlet, useLocation, type RouteObject } from 'react-router-dom';
import { can, type Requirement } from '../../contract/permissions';
import { SessionGate } from '../features/accounts';
import { landingOf } from '../ui/landing';
import { paths } from '../ui/paths';
import { useCan, useUser } from '../ui/user';
import { Frame } from './Frame';
import { homeFor } from './navigation';

/** The gates in order: loading, signed in, allowed into the admin area. */
export function AdminArea(): ReactNode {
  const atRoot = useLocation().pathname === '/';
  return (
    <SessionGate>
      {({ roles }) =>
        can(roles, 'admin-portal-access') ? (
          <Frame />
        ) : (
          <Navigate to={atRoot ? landingOf(roles) : '/401'} replace />
        )
      }
    </SessionGate>
  );
}

/** Guards the routes inside it. Home leads on to the first screen that the user may open. */
export function Needs({ permission }: { permission: Requirement }): ReactNode {
  const { roles } = useUser();
  const atHome = useLocation().pathname === paths.home;
  if (useCan(permission)) return <Outlet />;
  return <Navigate to={atHome ? homeFor(roles) : '/401'} replace />;
}

export function needing(permission: Requirement, ...children: RouteObject[]): RouteObject {
  return { element: <Needs permission={permission} />, children };
}
