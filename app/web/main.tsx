import './styles/index.css';
import './ui/ui.css';
import './shell/shell.css';
import { OverlaysProvider } from '@blueprintjs/core';
import {
  MutationCache,
  notifyManager,
  QueryCache,
  QueryClient,
  QueryClientProvider,
} from '@tanstack/react-query';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { createRegistry } from 'tessera-esg/registry';
import { createActor } from 'xstate';
import { createStore } from 'zustand';
import { session as sessionMachine } from '../../machines/session';
import { builtInWidgets } from '../../widgets';
import { ApiError, createClient } from '../contract/client';
import { queryApi } from '../contract/query';
import { SESSION_KEY, withSession } from './features/accounts';
import { loadPlugins } from './features/plugins';
import { ReasonDialog, withReasons, type ReasonStore } from './features/restatements';
import { open } from './opening/open';
import { routes } from './shell/routes';
import { followAppearance } from './ui/appearance';
import { createNotices } from './ui/notices';
import { createPreferences } from './ui/preferences';
import { createQueryRunner } from './ui/query-runner';
import { ServicesContext, type Services } from './ui/services';
import { Loading } from './ui/States';
import { createTogether } from './ui/together';

const PATIENCE_MS = 200;

const session = createActor(sessionMachine).start();
const reasons: ReasonStore = createStore(() => ({ waiting: [] }));
const api = withReasons(withSession(createClient({}), session), reasons);
const preferences = createPreferences();

// The server may be on this machine, so calls go ahead whatever the browser says of the network.
const cache: QueryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: false, refetchOnWindowFocus: false, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
  queryCache: new QueryCache({ onError: noteLostRights }),
  mutationCache: new MutationCache({ onError: noteLostRights }),
});

/** The menus and gates then follow what the user may do now. */
function noteLostRights(error: Error): void {
  if (error instanceof ApiError && error.status === 403) {
    void cache.invalidateQueries({ queryKey: SESSION_KEY });
  }
}

// The answers of one round trip are then drawn in one frame.
notifyManager.setScheduler(createTogether());
followAppearance(preferences);

async function start(): Promise<void> {
  const root = createRoot(document.getElementById('root') ?? document.body);
  const slow = setTimeout(() => root.render(<Loading />), PATIENCE_MS);
  const router = createBrowserRouter(routes);
  const [{ widgets, refusedPlugins }, opening = {}] = await Promise.all([
    loadPlugins(),
    window.opening,
  ]);
  clearTimeout(slow);
  const services: Services = {
    api,
    session,
    runQuery: createQueryRunner((body, signal) => api(queryApi.run, { body }, { signal })),
    registry: createRegistry([...builtInWidgets, ...widgets]),
    refusedPlugins,
    notices: createNotices(),
    preferences,
  };
  open(services, cache, opening);
  flushSync(() =>
    root.render(
      <ServicesContext.Provider value={services}>
        <QueryClientProvider client={cache}>
          <OverlaysProvider>
            <RouterProvider router={router} />
            <ReasonDialog store={reasons} />
          </OverlaysProvider>
        </QueryClientProvider>
      </ServicesContext.Provider>,
    ),
  );
}

// Not a top-level await: plugins import the host's modules, which may be waiting for this one.
void start();
