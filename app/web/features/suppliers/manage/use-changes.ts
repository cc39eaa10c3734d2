import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { suppliersApi, type InvitationCounts } from '../../../../contract/suppliers';
import { useServices } from '../../../ui/services';
import { useRefresh } from '../../../ui/use-call';
import { explained } from '../explained';
import { messages } from '../messages';

export function useAttach(): UseMutationResult<InvitationCounts, Error, number> {
  const { api, notices } = useServices();
  const refresh = useRefresh();
  return useMutation({
    mutationFn: (supplierId: number) =>
      explained(messages.notAttached, api(suppliersApi.attach, { body: { supplierId } })),
    async onSuccess({ NumberOfInvitationSent }) {
      notices.success(NumberOfInvitationSent > 0 ? messages.invitedOne : messages.attached);
      await refresh();
    },
    onError: (error) => notices.error(error.message),
  });
}

export function useApprove(): UseMutationResult<object, Error, number[]> {
  const { api, notices } = useServices();
  const refresh = useRefresh();
  return useMutation({
    mutationFn: (supplierIds: number[]) =>
      api(suppliersApi.decide, { body: { supplierIds, action: 'approve' } }),
    onSuccess: (_answer, ids) => notices.success(messages.approved(ids.length)),
    onSettled: () => void refresh(),
  });
}
