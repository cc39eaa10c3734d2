import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { useCallback } from 'react';
import { urlOf } from '../../../../contract/client';
import { rawUploadsApi, type RawStatus } from '../../../../contract/raw-uploads';
import { callKey, useRefresh } from '../../../ui/use-call';
import { useDataPaths } from '../use-data-paths';

export function useScanPath(): (id?: number) => string {
  const { upload } = useDataPaths();
  return (id) => `${upload}?mode=ocr${id ? `&raw=${id}` : ''}`;
}

export function pictureUrl(fileId: number, page: number): string {
  return urlOf(rawUploadsApi.rawPagePicture, { params: { id: fileId }, query: { page } });
}

/** Shows the status that a step answered with. */
export function useShowStatus(): (status: RawStatus) => Promise<void> {
  const cache = useQueryClient();
  return useCallback(
    async (status) => {
      const queryKey = callKey(rawUploadsApi.rawUploadStatus, { params: { id: status.id } });
      await cache.cancelQueries({ queryKey });
      cache.setQueryData(queryKey, status);
    },
    [cache],
  );
}

export function useRawStep<Input = undefined>(
  step: (input: Input) => Promise<RawStatus>,
): UseMutationResult<RawStatus, Error, Input> {
  const refresh = useRefresh();
  return useMutation({
    mutationFn: step,
    onSuccess: useShowStatus(),
    onError: () => void refresh(rawUploadsApi.rawUploadStatus),
  });
}
