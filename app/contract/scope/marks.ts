import {
  DATE,
  daysIn,
  formatRange,
  isIsoDate,
  isTimeGrouping,
  type DateRange,
  type Filter,
  type Mark,
} from 'tessera-esg/registry';
import { sameValue } from '../suggestions';
import { memberOfFilter, replacePicks, type Pick } from './picks';

// Choosing a mark picks its categories for the other widgets. A picked date can be drilled into.

export function markLabel({ categories }: { categories: Pick[] }): string {
  return categories.map(({ label }) => label).join(' · ');
}

export const isDatePick = ({ filter }: Pick): boolean => isTimeGrouping(memberOfFilter(filter));

/** The whole days that a pick stands for, if it is such a pick. */
export function datesOf({ filter }: { filter: Filter }): DateRange | undefined {
  const isRange = 'member' in filter && filter.operator === 'inDateRange';
  const [from, to] = (isRange && filter.values) || [];
  return from && to && isIsoDate(from) && isIsoDate(to) ? [from, to] : undefined;
}

/** What a period opens into. A single day opens into its rows. */
export function finerThan(dates: DateRange): 'month' | 'day' | undefined {
  const days = daysIn(dates);
  if (days > 31) return 'month';
  return days > 1 ? 'day' : undefined;
}

/** The period that a chart's picks have drilled it into. */
export function drilledInto(own: Pick[]): DateRange | undefined {
  return own.find(isDatePick)?.within?.at(-1);
}

/** The picked period, while the chart can still open it. */
export function drillable(own: Pick[]): DateRange | undefined {
  const dates = own.map(datesOf).find(Boolean);
  return dates && finerThan(dates) && !sameValue(dates, drilledInto(own)) ? dates : undefined;
}

export function dateFilter(dates: DateRange): Filter {
  return { member: DATE, operator: 'inDateRange', values: dates };
}

function pickOfDates(dates: DateRange, from: string, within: DateRange[]): Pick {
  return {
    label: formatRange(dates),
    filter: dateFilter(dates),
    from,
    ...(within.length > 0 && { within }),
  };
}

export function withoutOwn(picks: Pick[], key: string): Pick[] {
  return picks.filter(({ from }) => from !== key);
}

function withOwn(picks: Pick[], key: string, own: Pick[]): Pick[] {
  return own.reduce(
    (all, pick) => replacePicks(all, memberOfFilter(pick.filter), [pick]),
    withoutOwn(picks, key),
  );
}

const ownOf = (picks: Pick[], key: string): Pick[] => picks.filter(({ from }) => from === key);
const trailOf = (own: Pick[]): DateRange[] => own.find(isDatePick)?.within ?? [];

/** Picks a mark of the chart with this key, or lets it go if it is the picked one. */
export function toggleMark(picks: Pick[], key: string, { categories }: Mark): Pick[] {
  const own = ownOf(picks, key);
  const within = trailOf(own);
  const open = within.at(-1);
  const again =
    own.length === categories.length &&
    categories.every(({ filter }) => own.some((pick) => sameValue(pick.filter, filter)));
  const chosen = (again ? [] : categories).map(({ label, filter }): Pick => {
    const pick = { label, filter, from: key };
    return open && isDatePick(pick) ? { ...pick, within } : pick;
  });
  const staysOpen = open && !chosen.some(isDatePick) ? [pickOfDates(open, key, within)] : [];
  return withOwn(picks, key, [...staysOpen, ...chosen]);
}

export function drillDown(picks: Pick[], key: string): Pick[] {
  const own = ownOf(picks, key);
  const dates = drillable(own);
  return dates ? withOwn(picks, key, [pickOfDates(dates, key, [...trailOf(own), dates])]) : picks;
}

/** One level out, with the period that was open left picked. */
export function drillUp(picks: Pick[], key: string): Pick[] {
  const within = trailOf(ownOf(picks, key));
  const open = within.at(-1);
  return open ? withOwn(picks, key, [pickOfDates(open, key, within.slice(0, -1))]) : picks;
}
