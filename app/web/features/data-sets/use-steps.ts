import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import { carbonApi } from '../../../contract/carbon';
import { ApiError } from '../../../contract/client';
import type { OverlapChoice } from '../../../contract/data-set-checks';
import { dataSetsApi, type DataSetEdit, type DataSetStatus } from '../../../contract/data-sets';
import { useServices } from '../../ui/services';
import { callKey, useRefresh } from '../../ui/use-call';
import { messages } from './messages';
import { useDataPaths } from './use-data-paths';

type Step<Input> = UseMutationResult<DataSetStatus, Error, Input>;

/** Every step answers with the data set's new status, which the page then shows. */
function useStep<Input>(id: number, step: (input: Input) => Promise<DataSetStatus>): Step<Input> {
  const cache = useQueryClient();
  const refresh = useRefresh();
  const queryKey = callKey(dataSetsApi.dataSetStatus, { params: { id } });
  return useMutation({
    mutationFn: step,
    async onSuccess(status) {
      await cache.cancelQueries({ queryKey });
      cache.setQueryData(queryKey, status);
      // New records change every chart and list of choices.
      void (status.processState === 'completed' ? refresh() : refresh(dataSetsApi.listDataSets));
    },
    onError(error) {
      if (error instanceof ApiError && error.status === 409)
        void refresh(dataSetsApi.dataSetStatus);
    },
  });
}

/** Changes how a file is read, whether it is a data set's or a supplier's. */
export interface Editor {
  mutate(edit: Pick<DataSetEdit, 'mapping' | 'editMapping' | 'corrections'>): void;
  isPending: boolean;
  error: Error | null;
}

export function useEdit({ id, revision }: DataSetStatus): Step<Omit<DataSetEdit, 'revision'>> {
  const { api } = useServices();
  return useStep(id, (edit) =>
    api(dataSetsApi.updateDataSet, { params: { id }, body: { ...edit, revision } }),
  );
}

interface Confirming extends OverlapChoice {
  skipRejected: boolean;
  description: string;
  /** The indicators whose suggested factors are accepted. */
  matched: string[];
}

/** The step ends only when the factors are in, so that a dashboard built next has its emissions. */
export function useConfirm(
  status: DataSetStatus,
  onUnmatched: (error: Error) => void,
): Step<Confirming> {
  const { api } = useServices();
  const params = { id: status.id };
  return useStep(status.id, async ({ description, matched, ...choices }) => {
    const body = { revision: status.revision, description };
    const { revision } =
      description === status.description
        ? status
        : await api(dataSetsApi.updateDataSet, { params, body });
    const confirmed = await api(dataSetsApi.confirmDataSet, {
      params,
      body: { confirmType: 'CONFIRM', ...choices, revision },
    });
    if (matched.length > 0)
      await api(carbonApi.acceptSuggestions, { body: { indicators: matched } }).catch(onUnmatched);
    return confirmed;
  });
}

/** Makes an upload that was to replace a data set an ordinary one. */
export function useKeepOlder({ id }: DataSetStatus): Step<undefined> {
  const { api } = useServices();
  return useStep(id, () =>
    api(dataSetsApi.setReplaced, { params: { id }, body: { replaces: null } }),
  );
}

export function useCancel({ id }: DataSetStatus): () => void {
  const { api, notices } = useServices();
  const navigate = useNavigate();
  const paths = useDataPaths();
  const cancel = useStep<undefined>(id, async () => {
    const body = { confirmType: 'CANCEL' } as const;
    const status = await api(dataSetsApi.confirmDataSet, { params: { id }, body });
    notices.success(messages.cancelled);
    void navigate(paths.upload, { replace: true });
    return status;
  });
  return () => cancel.mutate(undefined, { onError: (error) => notices.error(error.message) });
}
