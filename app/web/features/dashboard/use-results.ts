import {
  keepPreviousData,
  useIsFetching,
  useQuery,
  useQueryClient,
  type QueryFunction,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { Query, QueryResult, WidgetData } from 'tessera-esg/registry';
import { queryApi } from '../../../contract/query';
import type { RunQuery } from '../../ui/query-runner';
import { useServices } from '../../ui/services';

export const NO_RESULT: QueryResult = {
  groupings: [],
  measures: [],
  rows: [],
  dateRange: null,
  truncated: false,
};

export function resultsQuery(
  runQuery: RunQuery,
  queries: Record<string, Query>,
): { queryKey: unknown[]; queryFn: QueryFunction<WidgetData> } {
  return {
    queryKey: [queryApi.run.path, queries],
    async queryFn({ signal }) {
      const answers = Object.entries(queries).map(
        async ([name, query]) => [name, await runQuery(query, signal)] as const,
      );
      return { main: NO_RESULT, ...Object.fromEntries(await Promise.all(answers)) };
    },
  };
}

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
    ...resultsQuery(runQuery, queries),
    placeholderData: keepPreviousData,
    refetchOnMount,
    enabled,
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
