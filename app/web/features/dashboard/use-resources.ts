import { useMemo } from 'react';
import type { HostResources } from 'tessera-esg/registry';
import { marketplaceApi, OPENS_MARKETPLACE } from '../../../contract/marketplace';
import { paths } from '../../ui/paths';
import { useServices } from '../../ui/services';
import { useCall } from '../../ui/use-call';
import { useCanIfSignedIn } from '../../ui/user';

/** A widget draws without them, so it neither waits for them nor fails with them. */
export function useResources(wanted: (keyof HostResources)[] = []): HostResources {
  const { chartsOnly } = useServices();
  const mayOpen = useCanIfSignedIn(OPENS_MARKETPLACE) && !chartsOnly;
  const enabled = mayOpen && wanted.includes('initiatives');
  const { data } = useCall(
    marketplaceApi.list,
    { query: { sort: 'yearlyCut', direction: 'desc' } },
    { enabled },
  );
  return useMemo(() => {
    if (!enabled || !data) return {};
    return {
      initiatives: data.data.map(({ id, name, category }) => ({
        name,
        category,
        link: paths.initiative(id),
      })),
    };
  }, [enabled, data]);
}
