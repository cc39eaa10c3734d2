import type { UseQueryResult } from '@tanstack/react-query';
import { shellApi, type Status } from '../../contract/shell';
import { useCall } from '../ui/use-call';

const LOOK_AGAIN_MS = 3000;

/** Whether maintenance mode is on, asked again for as long as the caller is shown. */
export function useStatus(): UseQueryResult<Status> {
  return useCall(shellApi.status, {}, { gcTime: 0, refetchInterval: LOOK_AGAIN_MS });
}
