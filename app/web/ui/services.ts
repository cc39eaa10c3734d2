import type { Registry } from 'tessera-esg/registry';
import type { Client } from '../../contract/client';
import { requiredContext } from './context';
import type { Notices } from './notices';
import type { PreferenceStore } from './preferences';
import type { RunQuery } from './query-runner';

/** Built once for the page, and passed down. */
export interface Services {
  api: Client;
  runQuery: RunQuery;
  registry: Registry;
  notices: Notices;
  preferences: PreferenceStore;
}

export const [ServicesContext, useServices] = requiredContext<Services>('Services');
