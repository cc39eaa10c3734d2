import { Unlink } from '@blueprintjs/icons';
import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { useBlocker, useParams } from 'react-router-dom';
import { ApiError } from '../../../contract/client';
import { queryApi } from '../../../contract/query';
import { shareLinksApi } from '../../../contract/share-links';
import { createQueryRunner } from '../../ui/query-runner';
import { ServicesContext, useServices, type Services } from '../../ui/services';
import { Empty, Loaded } from '../../ui/States';
import { useCall, useRefresh } from '../../ui/use-call';
import { PresentingProvider } from '../dashboard';
import { DateRangeProvider } from '../date-range';
import { messages } from './messages';
import { SharedDashboard } from './SharedDashboard';

const CHECK_EVERY_MS = 15_000;

/** The dashboard behind a read-only link, for someone who is not signed in. */
export function SharedPage({ embedded }: { embedded?: boolean }): ReactNode {
  const { token = '' } = useParams();
  const usual = useServices();
  const services = useMemo<Services>(
    () => ({
      ...usual,
      runQuery: createQueryRunner((body, signal) =>
        usual.api(shareLinksApi.run, { params: { token }, body }, { signal }),
      ),
      chartsOnly: true,
    }),
    [usual, token],
  );
  useLinksInNewTab();
  return (
    <ServicesContext.Provider value={services}>
      <Visit token={token} embedded={embedded} />
    </ServicesContext.Provider>
  );
}

/** The rest of the portal needs a sign-in, and may not be shown in another site's frame. */
function useLinksInNewTab(): void {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) => currentLocation.pathname !== nextLocation.pathname,
  );
  useEffect(() => {
    if (blocker.state !== 'blocked') return;
    open(blocker.location.pathname + blocker.location.search, '_blank', 'noopener');
    blocker.reset();
  }, [blocker]);
}

function Visit({ token, embedded }: { token: string; embedded?: boolean }): ReactNode {
  const params = { token };
  const refresh = useRefresh();
  const call = useCall(shareLinksApi.open, { params });
  const check = useCall(
    shareLinksApi.check,
    { params },
    { refetchInterval: CHECK_EVERY_MS, refetchOnWindowFocus: true, enabled: call.isSuccess },
  );
  const behind = check.dataUpdatedAt > call.dataUpdatedAt && check.data?.stamp !== call.data?.stamp;
  const asked = useRef<string>();
  const latest = behind ? check.data?.stamp : undefined;
  useEffect(() => {
    if (latest && latest !== asked.current) void refresh(shareLinksApi.open, queryApi.run);
    asked.current = latest;
  }, [latest, refresh]);

  const ended = [call, check].some(
    ({ error }) => error instanceof ApiError && [400, 404].includes(error.status),
  );
  if (ended) {
    return (
      <main className="shared-ended">
        <Empty
          icon={<Unlink size={20} />}
          title={messages.ended}
          description={messages.endedHelp}
        />
      </main>
    );
  }
  return (
    <Loaded call={call}>
      {(view) => (
        <DateRangeProvider {...view.calendar}>
          <PresentingProvider organisation={view.organisation}>
            <SharedDashboard view={view} embedded={embedded} />
          </PresentingProvider>
        </DateRangeProvider>
      )}
    </Loaded>
  );
}
