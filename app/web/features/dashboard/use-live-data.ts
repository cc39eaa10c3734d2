import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { insightsApi } from '../../../contract/insights';
import { queryApi } from '../../../contract/query';
import { useServices } from '../../ui/services';
import { useCall, useRefresh } from '../../ui/use-call';
import { messages } from './messages';

const CHECK_EVERY_MS = 4000;
/** The calls that say what is behind the figures. */
const DESCRIBING = [
  queryApi.fields,
  queryApi.sourceRows,
  insightsApi.filters,
  insightsApi.assumptions,
];

/** Asks the open charts again when the organisation's data changes. A hidden tab waits until it shows. */
export function useLiveData(): void {
  const { notices } = useServices();
  const refresh = useRefresh();
  const { data } = useCall(
    queryApi.version,
    {},
    { refetchInterval: CHECK_EVERY_MS, refetchOnWindowFocus: true, gcTime: 0 },
  );
  const version = data?.dataVersion;
  const shown = useRef(version);
  useEffect(() => {
    const before = shown.current;
    shown.current = version;
    if (before === undefined || before === version) return;
    void refresh(queryApi.run, ...DESCRIBING);
    notices.success(messages.newData);
  }, [version, refresh, notices]);

  // Facts change often, so only the charts of their own cube are asked again, and with no notice.
  const cache = useQueryClient();
  const facts = data?.facts;
  const shownFacts = useRef(facts);
  useEffect(() => {
    const before = shownFacts.current;
    shownFacts.current = facts;
    const moved = facts?.filter((now) =>
      before?.some(({ cube, version }) => cube === now.cube && version !== now.version),
    );
    if (!moved?.length) return;
    void refresh(...DESCRIBING);
    void cache.invalidateQueries({
      queryKey: [queryApi.run.path],
      predicate: ({ queryHash }) => moved.some(({ cube }) => queryHash.includes(`"${cube}.`)),
    });
  }, [facts, refresh, cache]);
}
