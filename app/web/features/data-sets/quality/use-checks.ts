import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import type { Checks, OverlapChoice } from '../../../../contract/data-set-checks';
import { dataSetsApi } from '../../../../contract/data-sets';
import { useServices } from '../../../ui/services';
import { callKey } from '../../../ui/use-call';
import type { Choice } from './Overlaps';

export interface Checking {
  call: UseQueryResult<Checks>;
  choice: Choice;
  choose(choice: Choice): void;
  /** What to send, once the checks are in and any overlap has been decided. */
  decision?: OverlapChoice;
}

/** A data set's checks, made afresh at each revision. A choice lapses when the overlaps change. */
export function useChecks(id: number, revision?: number): Checking {
  const { api } = useServices();
  const input = { params: { id } };
  const call = useQuery({
    queryKey: [...callKey(dataSetsApi.checkDataSet, input), revision],
    queryFn: ({ signal }) => api(dataSetsApi.checkDataSet, input, { signal }),
    gcTime: 0,
    // Confirming refreshes every call, and a data set that counts has no checks to ask for.
    staleTime: 'static',
  });
  const [made, setMade] = useState<OverlapChoice>({});
  const checked = call.data?.stamp;
  const choice = made.checked === checked ? made.overlaps : undefined;
  // A comparison that cannot be made must not keep a file out.
  const isDecided = call.data
    ? choice !== undefined || call.data.overlaps.length === 0
    : call.isError;
  return {
    call,
    choice,
    choose: (overlaps) => setMade({ overlaps, checked }),
    decision: isDecided ? { overlaps: choice, checked } : undefined,
  };
}
