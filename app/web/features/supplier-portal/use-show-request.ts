import { useQueryClient } from '@tanstack/react-query';
import { portalApi, type OwnRequest } from '../../../contract/submissions';
import { callKey } from '../../ui/use-call';

/** Shows a request as a write has answered with it. */
export function useShowRequest(): (request: OwnRequest) => void {
  const cache = useQueryClient();
  return (request) =>
    void cache.setQueryData(callKey(portalApi.request, { params: { id: request.id } }), request);
}
