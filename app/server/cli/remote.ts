import { accountsApi } from '../../contract/accounts';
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

/** The same user in the organisation of this name, or else in the one that the token is for. */
export async function inOrganisation(
  remote: Remote,
  name: string | undefined,
): Promise<Remote & { organisation: string }> {
  const { organisation, organisations } = (await remote.client(accountsApi.userInfo, {})).data.user;
  const isNamed = (each: { name: string }): boolean =>
    each.name.toLowerCase() === name?.toLowerCase();
  if (name === undefined || isNamed(organisation))
    return { ...remote, organisation: organisation.name };
  const wanted = organisations.find(isNamed);
  if (!wanted)
    throw new Refusal(
      `--organisation must be one of: ${organisations.map((each) => each.name).join(', ')}.`,
    );
  const { data } = await remote.client(accountsApi.switchOrganisation, {
    params: { id: wanted.id },
  });
  return {
    ...remoteAt(remote.origin, { TESSERA_TOKEN: data.accessToken }),
    organisation: wanted.name,
  };
}
