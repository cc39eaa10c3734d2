import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import { supplierRegistrationApi, type Standing } from '../../../../contract/supplier-registration';
import { paths } from '../../../ui/paths';
import { useServices } from '../../../ui/services';
import { useRefresh } from '../../../ui/use-call';

export function useOwnStep(event: 'leave' | 'register'): UseMutationResult<Standing, Error, void> {
  const { api } = useServices();
  const refresh = useRefresh();
  const navigate = useNavigate();
  return useMutation({
    mutationFn: () => api(supplierRegistrationApi.step, { body: { event } }),
    async onSuccess() {
      await refresh(supplierRegistrationApi.standing);
      await navigate(paths.supplierPortal);
    },
  });
}
