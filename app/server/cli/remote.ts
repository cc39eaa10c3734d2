import { ApiError, createClient, type Client } from '../../contract/client';
import { Refusal } from '../platform/errors';

export interface Remote {
  origin: string;
  token: string;
  client: Client;
}

/** The server at `--url`, as the user whose token is in TESSERA_TOKEN. */
export function remoteAt(url: string | undefined, env: NodeJS.ProcessEnv): Remote {
  const origin = url?.replace(/\/+$/, '') ?? '';
  if (!/^https?:\/\/./.test(origin))
    throw new Refusal("Give the server's address: --url https://…");
  const token = env.TESSERA_TOKEN;
  if (!token) throw new Refusal('Set TESSERA_TOKEN to the token from signing in.');
  const call = createClient({ origin, token });
  const client: Client = (endpoint, input, options) =>
    call(endpoint, input, options).catch((error: unknown) => {
      const silent = error instanceof ApiError && error.status === 0;
      throw silent ? new Refusal(`No server answered at ${origin}.`) : error;
    });
  return { origin, token, client };
}
