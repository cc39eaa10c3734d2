import { waitFor } from 'xstate';
import { accountsApi } from '../../../contract/accounts';
import { ApiError, type Client } from '../../../contract/client';
import { EXPECTED_SESSION, type Endpoint } from '../../../contract/endpoint';
import type { Services } from '../../ui/services';

const neverWaits = (endpoint: Endpoint): boolean =>
  endpoint.access === 'public' || endpoint === accountsApi.logout;

/**
 * A call that finds the session ended waits for a new sign-in, and is then made again. The server
 * refused it before doing anything, so a save neither fails nor happens twice.
 */
export function withSession(client: Client, session: Services['session']): Client {
  return async (endpoint, input, options = {}) => {
    for (;;) {
      const { who } = session.getSnapshot().context;
      if (!who || neverWaits(endpoint)) return client(endpoint, input, options);
      try {
        const headers = { [EXPECTED_SESSION]: who, ...options.headers };
        return await client(endpoint, input, { ...options, headers });
      } catch (error) {
        if (!(error instanceof ApiError && error.status === 401)) throw error;
        session.send({ type: 'REFUSED' });
        await waitFor(session, (now) => now.matches('signedIn'), { signal: options.signal });
      }
    }
  };
}
