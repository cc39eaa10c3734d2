import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import type { User } from '../../../contract/accounts';
import { paths } from '../../ui/paths';
import { useServices } from '../../ui/services';
import { Loaded } from '../../ui/States';
import { UserContext } from '../../ui/user';
import { ExpiredDialog } from './ExpiredDialog';
import { useSession } from './session';

/** Waits for the session, sends a visitor to sign in, and keeps the screen when it expires. */
export function SessionGate({ children }: { children: (user: User) => ReactNode }): ReactNode {
  const { pathname, search } = useLocation();
  const isExpired = useSelector(useServices().session, (now) => now.matches('expired'));
  const next = pathname === '/' ? '' : `?next=${encodeURIComponent(pathname + search)}`;
  return (
    <Loaded call={useSession()}>
      {(user) =>
        user ? (
          <UserContext.Provider value={user}>
            {children(user)}
            {isExpired && <ExpiredDialog />}
          </UserContext.Provider>
        ) : (
          <Navigate to={paths.login + next} replace />
        )
      }
    </Loaded>
  );
}
