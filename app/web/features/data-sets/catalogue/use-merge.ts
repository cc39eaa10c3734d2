import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { catalogueApi, type Duplicate, type NamedKind } from '../../../../contract/catalogue';
import { useServices } from '../../../ui/services';
import { useRefresh } from '../../../ui/use-call';
import { catalogueMessages as messages } from './messages';

export function useMerge(kind: NamedKind): UseMutationResult<unknown, Error, Duplicate> {
  const { api, notices } = useServices();
  const refresh = useRefresh();
  return useMutation({
    mutationFn: ({ from, into }: Duplicate) =>
      api(catalogueApi.merge, { params: { kind, id: from.id }, body: { into: into.id } }),
    onSuccess: (_, { from, into }) => notices.success(messages.mergedInto(from.name, into.name)),
    onSettled: () => refresh(),
  });
}
