import { useCallback, type ReactNode } from 'react';
import { Outlet, ScrollRestoration, useNavigation } from 'react-router-dom';
import { queryApi } from '../../contract/query';
import { SampleBanner } from '../features/accounts';
import { PresentingProvider } from '../features/dashboard';
import { DateRangeProvider } from '../features/date-range';
import { useServices } from '../ui/services';
import { useUser } from '../ui/user';
import { Header } from './Header';
import { messages } from './messages';

/** What stands around every screen of the admin area. */
export function Frame(): ReactNode {
  const user = useUser();
  const loadingPage = useNavigation().state === 'loading';
  const { api } = useServices();
  const findOldest = useCallback(
    async () => (await api(queryApi.fields, { query: {} })).dateRange?.[0],
    [api],
  );
  return (
    <DateRangeProvider
      today={user.today}
      fiscalYearStart={user.organisation.fiscalYearStart}
      oldest={findOldest}
    >
      {loadingPage && (
        <div className="route-progress" role="progressbar" aria-label={messages.loadingPage} />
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
  );
}
