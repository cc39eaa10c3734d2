import type { UseQueryResult } from '@tanstack/react-query';
import { useParams } from 'react-router-dom';
import { groupsApi, type InterestGroup } from '../../../contract/interest-groups';
import { useCall } from '../../ui/use-call';

/** The group that the address names. */
export function useGroup(): UseQueryResult<InterestGroup> {
  const { groupId } = useParams();
  const params = { id: Number(groupId) };
  return useCall(groupsApi.get, { params }, { enabled: groupId !== undefined, staleTime: 0 });
}
