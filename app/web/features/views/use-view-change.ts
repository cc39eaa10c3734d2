import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { ApiError } from '../../../contract/client';
import { viewsApi } from '../../../contract/views';
import { useServices } from '../../ui/services';
import { useRefresh } from '../../ui/use-call';

export const statusOf = (error: unknown): number => (error instanceof ApiError ? error.status : 0);

/** The server's own words where they say what to correct, and otherwise these. */
export function explained(error: Error | null, otherwise: string): Error | null {
  return !error || [400, 409].includes(statusOf(error)) ? error : new Error(otherwise);
}

export function useRefreshViews(): () => Promise<void> {
  const refresh = useRefresh();
  return () => refresh(viewsApi.list, viewsApi.summary, viewsApi.get, viewsApi.page);
}

interface Change<Result> {
  run: () => Promise<Result>;
  done: string;
  failed: string;
  /** Runs before the views are read afresh, so that it can leave one that is gone. */
  after?: (result: Result) => void | Promise<void>;
}

/** A change made with one click, which says how it went. */
export function useViewChange<Result>({
  run,
  done,
  failed,
  after,
}: Change<Result>): UseMutationResult<Result, Error, void> {
  const { notices } = useServices();
  const refresh = useRefreshViews();
  return useMutation({
    mutationFn: run,
    async onSuccess(result) {
      notices.success(done);
      await after?.(result);
    },
    onError: (error) =>
      notices.error(statusOf(error) === 409 ? `${error.message} ${failed}` : failed),
    onSettled: refresh,
  });
}
