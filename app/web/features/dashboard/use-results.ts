import {
  keepPreviousData,
  useIsFetching,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { Query, QueryResult, WidgetData } from 'tessera-esg/registry';
import { queryApi } from '../../../contract/query';
import { useServices } from '../../ui/services';

export const NO_RESULT: QueryResult = {
  groupings: [],
  measures: [],
  rows: [],
  dateRange: null,
  truncated: false,
};

/**
 * Answers named queries. An answer is stored under its own queries, so a slow one can never
 * replace a later one. The last answer stays up, marked as a placeholder, while the next loads.
 */
export function useResults(
  queries: Record<string, Query>,
  { refetchOnMount = true, enabled = true } = {},
): UseQueryResult<WidgetData> {
  const { runQuery } = useServices();
  return useQuery({
    queryKey: [queryApi.run.path, queries],
    placeholderData: keepPreviousData,
    refetchOnMount,
    enabled,
    async queryFn({ signal }): Promise<WidgetData> {
      const answers = Object.entries(queries).map(
        async ([name, query]) => [name, await runQuery(query, signal)] as const,
      );
      return { main: NO_RESULT, ...Object.fromEntries(await Promise.all(answers)) };
    },
  });
}

/** True once the queries that the caller's children started with have been answered. */
export function useFirstAnswersIn(): boolean {
  const cache = useQueryClient();
  const waiting = useIsFetching({ queryKey: [queryApi.run.path] });
  const [answered, setAnswered] = useState(false);
  useEffect(() => {
    if (cache.isFetching({ queryKey: [queryApi.run.path] }) === 0) setAnswered(true);
  }, [cache, waiting]);
  return answered;
}
