import { QueryClient, QueryClientProvider, useQueryClient } from '@tanstack/react-query';
import { useMemo, useState, type ReactNode } from 'react';
import { createQueryRunner } from '../../ui/query-runner';
import { ServicesContext, useServices, type Services } from '../../ui/services';

export type Send = Parameters<typeof createQueryRunner>[0];

/** Answers are cached by their queries alone, so one supplier's need a cache of their own. */
export function OwnAnswers({ send, children }: { send: Send; children: ReactNode }): ReactNode {
  const usual = useServices();
  const outer = useQueryClient();
  const [cache] = useState(() => new QueryClient({ defaultOptions: outer.getDefaultOptions() }));
  const services = useMemo<Services>(
    () => ({ ...usual, runQuery: createQueryRunner(send), chartsOnly: true }),
    [usual, send],
  );
  return (
    <QueryClientProvider client={cache}>
      <ServicesContext.Provider value={services}>{children}</ServicesContext.Provider>
    </QueryClientProvider>
  );
}
