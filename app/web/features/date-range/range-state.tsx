import { useEffect, useMemo, useState, type ReactNode } from 'react';
import {
  granularitiesFor,
  resolveRange,
  type DateRange,
  type RangeChoice,
} from 'tessera-esg/registry';
import { useStore } from 'zustand';
import { requiredContext } from '../../ui/context';
import type { Preferences } from '../../ui/preferences';
import { useServices } from '../../ui/services';
import { useUser } from '../../ui/user';

/** The dates of the open dashboard, when it has its own. They leave the user's choice alone. */
interface Pinned {
  viewId: number;
  range: RangeChoice;
}

const [PinnedContext, usePinned] =
  requiredContext<[Pinned | undefined, (pinned?: Pinned) => void]>('DateRange');

export function DateRangeProvider({ children }: { children: ReactNode }): ReactNode {
  const [pinned, setPinned] = useState<Pinned>();
  const value = useMemo<ReturnType<typeof usePinned>>(() => [pinned, setPinned], [pinned]);
  return <PinnedContext.Provider value={value}>{children}</PinnedContext.Provider>;
}

export interface ActiveRange {
  choice: RangeChoice;
  /** Null for all time. */
  dates: DateRange | null;
  grouping: Preferences['grouping'];
  choose: (range: RangeChoice) => void;
}

function useRange(own: RangeChoice | undefined): ActiveRange {
  const { preferences } = useServices();
  const { today, organisation } = useUser();
  const [pinned, setPinned] = usePinned();
  const preferred = useStore(preferences, (state) => state.range);
  const wanted = useStore(preferences, (state) => state.grouping);
  const choice = own ?? preferred;
  const { fiscalYearStart } = organisation;
  return useMemo(() => {
    const dates = resolveRange(choice, { today, fiscalYearStart }) ?? null;
    const offered = wanted === 'none' || granularitiesFor(dates).some((each) => each === wanted);
    return {
      choice,
      dates,
      grouping: offered ? wanted : 'auto',
      choose: (range) =>
        pinned ? setPinned({ ...pinned, range }) : preferences.setState({ range }),
    };
  }, [choice, today, fiscalYearStart, wanted, pinned, setPinned, preferences]);
}

/** The range that the header shows. */
export function useActiveRange(): ActiveRange {
  return useRange(usePinned()[0]?.range);
}

/** The range for a dashboard, which takes the header over while it has dates of its own. */
export function useViewRange(viewId: number, stored: RangeChoice | undefined): ActiveRange {
  const { preferences } = useServices();
  const [pinned, setPinned] = usePinned();
  // A grouping that suits one dashboard would puzzle on the next.
  useEffect(() => () => preferences.setState({ grouping: 'auto' }), [viewId, preferences]);
  useEffect(() => {
    setPinned(stored === undefined ? undefined : { viewId, range: stored });
    return () => setPinned(undefined);
  }, [viewId, stored, setPinned]);
  return useRange(pinned?.viewId === viewId ? pinned.range : stored);
}
