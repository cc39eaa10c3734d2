import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { REPORTS } from '../../../contract/frameworks';
import type { Client } from '../../../contract/client';
import { useServices } from '../../ui/services';

interface Change<Input, Output> {
  run: (api: Client, input: Input) => Promise<Output>;
  done?: string;
  after?: (output: Output) => void;
  /** The caller shows a refusal in its own form. Otherwise it is a notice. */
  showsError?: boolean;
}

/** A write, after which all that the page knows of reports is read afresh. */
export function useReportChange<Input = void, Output = unknown>({
  run,
  done,
  after,
  showsError,
}: Change<Input, Output>): UseMutationResult<Output, Error, Input> {
  const { api, notices } = useServices();
  const cache = useQueryClient();
  const refresh = (): Promise<void> =>
    cache.invalidateQueries({
      predicate: ({ queryKey }) => String(queryKey[0]).startsWith(REPORTS),
    });
  return useMutation({
    mutationFn: (input) => run(api, input),
    async onSuccess(output) {
      await refresh();
      if (done) notices.success(done);
      after?.(output);
    },
    onError(error) {
      if (!showsError) notices.error(error.message);
    },
  });
}
