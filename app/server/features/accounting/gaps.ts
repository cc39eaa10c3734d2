import type { Activity } from './activity';
import { methodOf, outrankedOn, type Contest, type Dated } from './contests';
import { byMonth, lengthOf, union, wholeMonths, within, without, type Days } from './days';
import { UTILITIES } from './sources';

/** Days without records, to be filled at the daily rate of an activity's records in `window`. */
export interface Filling {
  activity: Activity;
  days: Days;
  window: Days;
  /** The days of all the windows that fill this gap. */
  basis: number;
}

/** Four weeks on either side of a gap. */
const BASIS_DAYS = 28;
/** A shorter gap is a weekend, or the day between two bills. */
const SHORTEST = 3;
const LONGEST = 366;
/** A site that is silent for longer may have closed. */
const LONGEST_AT_THE_END = 92;

const isQuantity = (activity: Activity): boolean => methodOf(activity) !== 'spend';

export const canBeFilled = ({ source, members }: Contest): boolean =>
  UTILITIES.includes(source) &&
  members
    .filter(isQuantity)
    .every(({ cadence }) => cadence.step !== 'irregular' && !('lone' in cadence));

/** The gaps between a site's records, and those up to the last day that any site has reported. */
export function fillingsOf(contests: Contest[], dated: Dated): Filling[] {
  const { covers } = dated;
  const daysOf = (members: Activity[]): Days[] =>
    union(members.flatMap(({ id }) => covers.get(id) ?? []));
  const fillable = contests
    .filter(canBeFilled)
    .map((contest) => ({ contest, measured: daysOf(contest.members.filter(isQuantity)) }));
  const latest = new Map<string, number>();
  for (const { contest, measured } of fillable) {
    const last = measured.at(-1)?.to ?? -Infinity;
    latest.set(contest.source, Math.max(last, latest.get(contest.source) ?? last));
  }

  return fillable.flatMap(({ contest, measured }) => {
    // A month with a payment has its figure already.
    const paid = daysOf(contest.members.filter((one) => !isQuantity(one))).map(wholeMonths);
    return measured.flatMap(({ to }, at) => {
      const next = measured[at + 1];
      const gap = { from: to + 1, to: next ? next.from - 1 : (latest.get(contest.source) ?? to) };
      const length = lengthOf(gap);
      if (length < SHORTEST || length > (next ? LONGEST : LONGEST_AT_THE_END)) return [];
      const windows = within(measured, { from: gap.from - BASIS_DAYS, to: gap.to + BASIS_DAYS });
      const basis = windows.reduce((sum, window) => sum + lengthOf(window), 0);
      const months = without(gap, paid).flatMap(byMonth);
      return contest.members.filter(isQuantity).flatMap((activity) => {
        const { energy: outranked } = outrankedOn(activity, contest, dated);
        return windows
          .flatMap((window) => within(covers.get(activity.id) ?? [], window))
          .flatMap((window) => without(window, outranked))
          .flatMap((window) => months.map((days) => ({ activity, days, window, basis })));
      });
    });
  });
}
