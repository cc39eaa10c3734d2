import './styles/index.css';
import './ui/ui.css';
import './shell/shell.css';
import { OverlaysProvider } from '@blueprintjs/core';
import { QueryCache, QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { createRegistry } from 'tessera-esg/registry';
import { builtInWidgets } from '../../widgets';
import { ApiError, createClient } from '../contract/client';
import { queryApi } from '../contract/query';
import { SESSION_KEY } from './features/accounts';
import { loadPlugins } from './features/plugins';
import { routes } from './shell/routes';
import { applyAppearance } from './ui/appearance';
import { createNotices } from './ui/notices';
import { createPreferences } from './ui/preferences';
import { createQueryRunner } from './ui/query-runner';
import { ServicesContext, type Services } from './ui/services';

const api = createClient({});
const preferences = createPreferences();

// The server may be on this machine, so calls go ahead whatever the browser says of the network.
const cache: QueryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: false, refetchOnWindowFocus: false, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
  queryCache: new QueryCache({
    onError(error) {
      if (error instanceof ApiError && error.status === 401) cache.setQueryData(SESSION_KEY, null);
    },
  }),
});

applyAppearance(preferences.getState());
preferences.subscribe(applyAppearance);

// Not a top-level await: plugins import the host's modules, which may be waiting for this one.
void loadPlugins().then(({ widgets, refusedPlugins }) => {
  const services: Services = {
    api,
    runQuery: createQueryRunner((body, signal) => api(queryApi.run, { body }, { signal })),
    registry: createRegistry([...builtInWidgets, ...widgets]),
    refusedPlugins,
    notices: createNotices(),
    preferences,
  };
  createRoot(document.getElementById('root') ?? document.body).render(
    <ServicesContext.Provider value={services}>
      <QueryClientProvider client={cache}>
        <OverlaysProvider>
          <RouterProvider router={createBrowserRouter(routes)} />
        </OverlaysProvider>
      </QueryClientProvider>
    </ServicesContext.Provider>,
  );
});
