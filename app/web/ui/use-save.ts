import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useState } from 'react';
import { isClash } from './SaveError';
import { useServices } from './services';
import { useRefresh } from './use-call';

interface Saving<Values, Result> {
  /** The latest that is known, for something that two people can edit. */
  revision?: number;
  save: (values: Values, revision: number | undefined) => Promise<Result>;
  isInParts?: boolean;
  success?: string;
  onSaved?: (result: Result) => void;
}

/** Saves on the revision that a form was opened at. After a clash, saving again overwrites. */
export function useSave<Values, Result>(
  saving: Saving<Values, Result>,
): UseMutationResult<Result, Error, Values> {
  const { notices } = useServices();
  const refresh = useRefresh();
  const [openedAt, setOpenedAt] = useState(saving.revision);
  return useMutation({
    mutationFn: (values: Values) => saving.save(values, openedAt ?? saving.revision),
    onSuccess(result) {
      setOpenedAt(undefined);
      if (saving.success) notices.success(saving.success);
      saving.onSaved?.(result);
    },
    // A save in several calls may have raised the revision itself before it failed.
    onError: (error) => (isClash(error) || saving.isInParts) && setOpenedAt(undefined),
    onSettled: () => refresh(),
  });
}
