import { useCallback, type ReactNode } from 'react';
import { Navigate, Outlet, ScrollRestoration, useLocation, useNavigation } from 'react-router-dom';
import { can, type Requirement } from '../../contract/permissions';
import { queryApi } from '../../contract/query';
import { SampleBanner, useSession } from '../features/accounts';
import { PresentingProvider } from '../features/dashboard';
import { DateRangeProvider } from '../features/date-range';
import { paths } from '../ui/paths';
import { useServices } from '../ui/services';
import { Loaded } from '../ui/States';
import { useCan, UserContext, useUser } from '../ui/user';
import { Header } from './Header';
import { messages } from './messages';
import { sectionsFor } from './navigation';

/** The gates in order: loading, signed in, allowed into the admin area. */
export function AdminArea(): ReactNode {
  const { pathname, search } = useLocation();
  const loadingPage = useNavigation().state === 'loading';
  const { api } = useServices();
  const findOldest = useCallback(
    async () => (await api(queryApi.fields, { query: {} })).dateRange?.[0],
    [api],
  );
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
            <DateRangeProvider
              today={user.today}
              fiscalYearStart={user.organisation.fiscalYearStart}
              oldest={findOldest}
            >
              {loadingPage && (
                <div
                  className="route-progress"
                  role="progressbar"
                  aria-label={messages.loadingPage}
                />
              )}
              <a className="skip-link" href="#content">
                {messages.skip}
              </a>
              <Header />
              <main id="content" tabIndex={-1}>
                <SampleBanner />
                <PresentingProvider organisation={user.organisation}>
                  <Outlet />
                </PresentingProvider>
              </main>
              <ScrollRestoration />
            </DateRangeProvider>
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
