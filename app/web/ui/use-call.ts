import {
  useQuery,
  useQueryClient,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { Endpoint, RequestParts } from '../../contract/endpoint';
import { useServices } from './services';

type Settings<Output> = Omit<UseQueryOptions<Output>, 'queryKey' | 'queryFn'>;

export function callKey<Input>(endpoint: Endpoint<Input>, input: Input): unknown[] {
  return [endpoint.path, input];
}

/** Reads from an endpoint, with caching and cancellation. */
export function useCall<Input extends RequestParts, Output>(
  endpoint: Endpoint<Input, Output>,
  input: NoInfer<Input>,
  settings: Settings<NoInfer<Output>> = {},
): UseQueryResult<Output> {
  const { api } = useServices();
  return useQuery({
    ...settings,
    queryKey: callKey(endpoint, input),
    queryFn: ({ signal }) => api(endpoint, input, { signal }),
  });
}

/** Reads these endpoints afresh after a write, or everything when none is named. */
export function useRefresh(): (...endpoints: Endpoint[]) => Promise<void> {
  const cache = useQueryClient();
  return (...endpoints) =>
    cache.invalidateQueries({
      predicate: ({ queryKey }) =>
        endpoints.length === 0 || endpoints.some(({ path }) => path === queryKey[0]),
    });
}
