import { useCallback, useEffect, useLayoutEffect, useMemo, useState, type ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import {
  DEFAULT_RANGE,
  granularitiesFor,
  resolveRange,
  type Calendar,
  type DateRange,
  type RangeChoice,
} from 'tessera-esg/registry';
import { useStore } from 'zustand';
import type { ShownRange } from '../../../contract/scope';
import { requiredContext } from '../../ui/context';
import { useServices } from '../../ui/services';
import { BY, DATES, readDates, readGrouping, writeDates, type DateGrouping } from './address';

export interface DateSettings extends Calendar {
  /** The first date that has data, or a way to find it once the month picker opens. */
  oldest?: string | (() => Promise<string | undefined>);
}

/** The dashboard on the screen, and its own dates if it has any. */
interface OpenView {
  stored: RangeChoice | undefined;
}

interface DateContext extends DateSettings {
  open: OpenView | undefined;
  setOpen: (open?: OpenView) => void;
}

const [Context, useDateContext] = requiredContext<DateContext>('DateRange');
export { useDateContext };

/** It needs a router and the services, but nobody signed in. */
export function DateRangeProvider(props: DateSettings & { children: ReactNode }): ReactNode {
  const { today, fiscalYearStart, oldest, children } = props;
  const [open, setOpen] = useState<OpenView>();
  const value = useMemo(
    () => ({ today, fiscalYearStart, oldest, open, setOpen }),
    [today, fiscalYearStart, oldest, open],
  );
  return <Context.Provider value={value}>{children}</Context.Provider>;
}

/** It keeps its identity while the dates and the grouping stay the same. */
export interface ActiveRange {
  choice: RangeChoice;
  /** Null for all time. */
  dates: DateRange | null;
  grouping: DateGrouping;
  choose: (range: RangeChoice) => void;
}

/** Read when it is needed, so that nothing re-renders on the parameters that others own. */
function searchWith(name: string, value: string | undefined): string {
  const search = new URLSearchParams(location.search);
  if (value === undefined) search.delete(name);
  else search.set(name, value);
  return `?${search}`;
}

function useSetParameter(): (name: string, value: string | undefined, replace?: boolean) => void {
  const navigate = useNavigate();
  return useCallback(
    (name, value, replace = false) => {
      if (new URLSearchParams(location.search).get(name) === (value ?? null)) return;
      void navigate({ search: searchWith(name, value) }, { replace, preventScrollReset: true });
    },
    [navigate],
  );
}

function shownRange(choice: RangeChoice, wanted: DateGrouping, calendar: Calendar): ShownRange {
  const dates = resolveRange(choice, calendar) ?? null;
  const offered = wanted === 'none' || granularitiesFor(dates).some((each) => each === wanted);
  return { choice, dates, grouping: offered ? wanted : 'auto' };
}

/** What `useViewRange` will give, for use before anything has rendered. */
export function viewRangeAt(
  search: URLSearchParams,
  stored: RangeChoice | undefined,
  usual: RangeChoice,
  calendar: Calendar,
): ShownRange {
  const choice = readDates(search.get(DATES)) ?? stored ?? usual;
  return shownRange(choice, readGrouping(search.get(BY)), calendar);
}

/** On a dashboard the address comes first, then its own dates, then the reader's usual ones. */
function useRange(open: OpenView | undefined, addressable = true): ActiveRange {
  const { preferences } = useServices();
  const { today, fiscalYearStart } = useDateContext();
  const [search] = useSearchParams();
  const setParameter = useSetParameter();
  const usual = useStore(preferences, (state) => state.range);
  const onDashboard = open !== undefined;
  const followsUsual = open?.stored === undefined;
  const addressed = onDashboard && addressable ? readDates(search.get(DATES)) : undefined;
  const chosen = JSON.stringify(addressed ?? open?.stored ?? usual);
  const wanted = readGrouping(onDashboard ? search.get(BY) : null);

  return useMemo(() => {
    const choice: RangeChoice = JSON.parse(chosen);
    function choose(range: RangeChoice): void {
      if (!onDashboard) return preferences.setState({ range });
      if (JSON.stringify(range) === chosen) return;
      // The usual dates are about to change, so the entry that Back returns to must name them.
      if (followsUsual)
        history.replaceState(history.state, '', searchWith(DATES, writeDates(choice)));
      setParameter(DATES, writeDates(range));
      // Only a choice is remembered: dates in someone else's link are not the reader's usual ones.
      if (followsUsual) preferences.setState({ range });
    }
    return { ...shownRange(choice, wanted, { today, fiscalYearStart }), choose };
  }, [
    chosen,
    wanted,
    today,
    fiscalYearStart,
    onDashboard,
    followsUsual,
    preferences,
    setParameter,
  ]);
}

/** The range that the header shows. */
export function useActiveRange(): ActiveRange {
  return useRange(useDateContext().open);
}

/** The range that a view with these dates of its own would open on, for a glimpse of it. */
export function useRangeOf(stored: RangeChoice | undefined): ActiveRange {
  return useRange({ stored }, stored === undefined);
}

/** Undefined away from a dashboard, where there is nothing to group. */
export function useChooseGrouping(): ((grouping: DateGrouping) => void) | undefined {
  const setParameter = useSetParameter();
  if (!useDateContext().open) return undefined;
  return (grouping) => setParameter(BY, grouping === 'auto' ? undefined : grouping);
}

/** The range for a dashboard. While that is open, the header shows it and the address holds it. */
export function useViewRange(viewId: number, stored: RangeChoice | undefined): ActiveRange {
  const { preferences } = useServices();
  const { setOpen } = useDateContext();
  const setParameter = useSetParameter();
  const addressed = useSearchParams()[0].get(DATES);
  const own = stored && JSON.stringify(stored);
  useLayoutEffect(() => {
    setOpen({ stored: own && JSON.parse(own) });
    return () => setOpen(undefined);
  }, [viewId, own, setOpen]);

  // Without dates of its own it shares the usual ones, which go on to the next dashboard. Unless
  // they are everyone's default, the address names them, so that a copy of it shows the same.
  useEffect(() => {
    if (own !== undefined) return;
    const [range, usual] = [readDates(addressed), preferences.getState().range];
    if (!range && usual !== DEFAULT_RANGE) setParameter(DATES, writeDates(usual), true);
  }, [own, addressed, preferences, setParameter]);

  return useRange({ stored });
}
