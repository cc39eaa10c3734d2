import { useCallback, type ReactNode } from 'react';
import { Outlet } from 'react-router-dom';
import { queryApi } from '../../contract/query';
import { RestrictionBanner, SampleBanner } from '../features/accounts';
import { PresentingProvider } from '../features/dashboard';
import { DateRangeProvider } from '../features/date-range';
import { Tutorial, useTutorial } from '../features/tutorial';
import { useServices } from '../ui/services';
import { useUser } from '../ui/user';
import { Header } from './Header';
import { messages } from './messages';
import { homeFor } from './navigation';

/** What stands around every screen of the admin area. */
export function Frame(): ReactNode {
  const user = useUser();
  const tutorial = useTutorial(homeFor(user.roles));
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
      <a className="skip-link" href="#content">
        {messages.skip}
      </a>
      <Header onTutorial={tutorial.reopen} />
      <main id="content" tabIndex={-1}>
        <SampleBanner />
        <RestrictionBanner />
        {tutorial.isShown && (
          <Tutorial
            key={tutorial.reopened}
            takesFocus={tutorial.reopened > 0}
            onEnd={tutorial.end}
          />
        )}
        <PresentingProvider organisation={user.organisation}>
          <Outlet />
        </PresentingProvider>
      </main>
    </DateRangeProvider>
  );
}
