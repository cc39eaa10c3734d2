import type { Registry } from 'tessera-esg/registry';
import type { ActorRefFrom } from 'xstate';
import type { session } from '../../../machines/session';
import type { Client } from '../../contract/client';
import type { RefusedPlugin } from '../../contract/plugins';
import { requiredContext } from './context';
import type { Notices } from './notices';
import type { PreferenceStore } from './preferences';
import type { RunQuery } from './query-runner';

/** Built once for the page, and passed down. */
export interface Services {
  api: Client;
  session: ActorRefFrom<typeof session>;
  runQuery: RunQuery;
  registry: Registry;
  /** The plugins that failed in this page, and whether the server refused any. */
  refusedPlugins: { here: (RefusedPlugin & { type: string })[]; onServer: boolean };
  /** The page may ask its charts' queries and nothing else, as behind a shared link. */
  chartsOnly?: boolean;
  notices: Notices;
  preferences: PreferenceStore;
}

export const [ServicesContext, useServices] = requiredContext<Services>('Services');
