import { useMutation, useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { accountsApi, type User } from '../../../contract/accounts';
import { ApiError } from '../../../contract/client';
import { paths } from '../../ui/paths';
import { useServices } from '../../ui/services';
import { messages } from './messages';

export const SESSION_KEY = [accountsApi.userInfo.path];

const statusOf = (error: unknown): number => (error instanceof ApiError ? error.status : 0);

/** The signed-in user, or null for a visitor. */
export function useSession(): UseQueryResult<User | null> {
  const { api, session } = useServices();
  async function read(): Promise<User | null> {
    try {
      const { user } = (await api(accountsApi.userInfo, {})).data;
      session.send({ type: 'SIGNED_IN', user });
      return user;
    } catch (error) {
      // A failure never throws out someone who is at work, and maintenance has its own screen.
      if (session.getSnapshot().context.who || statusOf(error) === 503) throw error;
      if (statusOf(error) !== 401) console.error(error);
      session.send({ type: 'NONE_FOUND' });
      return null;
    }
  }
  return useQuery({
    queryKey: SESSION_KEY,
    staleTime: 60_000,
    refetchOnWindowFocus: true,
    queryFn: read,
  });
}

/** Enters a new session, dropping everything that was read under the last one. */
export function useEnterSession(): (user: User) => void {
  const cache = useQueryClient();
  const { session } = useServices();
  return (user) => {
    cache.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== SESSION_KEY[0] });
    cache.setQueryData(SESSION_KEY, user);
    session.send({ type: 'SIGNED_IN', user });
  };
}

// Leaving a session loads the page afresh, so that nothing of it stays in memory.

export function useSignOut(): () => void {
  const { api, notices } = useServices();
  return useMutation({
    mutationFn: () =>
      api(accountsApi.logout, {}).catch((error: unknown) => {
        if (statusOf(error) !== 401) throw error;
      }),
    onSuccess: () => location.assign('/'),
    onError: () => notices.error(messages.logoutFailed),
  }).mutate;
}

type Switch = { id: number; to: string };

export function useSwitchOrganisation(): (target: Switch) => void {
  const { api, notices } = useServices();
  return useMutation({
    mutationFn: ({ id }: Switch) => api(accountsApi.switchOrganisation, { params: { id } }),
    onSuccess: (_session, { to }) => location.assign(to),
    onError: (error) => notices.error(error.message),
  }).mutate;
}

/** Where to go after signing in. Only an address inside the app is followed. */
export function nextPath(next: string | null): string {
  if (!next?.startsWith('/') || !URL.canParse(next, location.origin)) return paths.home;
  const url = new URL(next, location.origin);
  const inside = url.origin === location.origin && !url.pathname.startsWith('//');
  return inside ? url.pathname + url.search : paths.home;
}
