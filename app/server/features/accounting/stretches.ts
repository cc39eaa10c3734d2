import { newSite, type Contract, type Site } from '../../../contract/carbon-book';
import type { Activity, Policy } from './activity';
import { outrankedOn, type Contest, type Covers, type Outranked } from './contests';
import {
  byMonth,
  cutAt,
  dayOf,
  edgesOf,
  holds,
  lengthOf,
  monthAround,
  wholeMonths,
  yearStartsIn,
  type Days,
} from './days';
import type { Filling } from './gaps';

/** Days of an activity on all of which the same factor, site details and contracts hold. */
export interface Stretch {
  activity: Activity;
  days: Days;
  /** It holds this `portion` of the records of these days, which are its own unless it is estimated. */
  window: Days;
  portion: number;
  estimated: boolean;
  site: Site;
  /** Before the site opened or after it closed. */
  outside: boolean;
  outranked: Record<keyof Outranked, boolean>;
  contracts: Contract[];
}

const NEVER: Outranked = { emissions: [], energy: [] };

export const daysOfContract = ({ from, to }: Contract): Days => ({
  from: dayOf(from),
  to: dayOf(to),
});

/** What to take of an activity's records for these days. One that stands for a month is shared by its days. */
export function partsOf(
  activity: Activity,
  days: Days,
): Pick<Stretch, 'days' | 'window' | 'portion'>[] {
  if (activity.step !== 'month' || lengthOf(wholeMonths(days)) === lengthOf(days))
    return [{ days, window: days, portion: 1 }];
  return byMonth(days).map((part) => {
    const window = monthAround(part.from);
    return { days: part, window, portion: lengthOf(part) / lengthOf(window) };
  });
}

function inParts(stretch: Stretch): Stretch[] {
  return partsOf(stretch.activity, stretch.window).map(({ days, window, portion }) => ({
    ...stretch,
    days: stretch.estimated ? stretch.days : days,
    window,
    portion: stretch.portion * portion,
  }));
}

export function stretchesOf(
  activities: Activity[],
  { contests, covers, fillings }: { contests: Contest[]; covers: Covers; fillings: Filling[] },
  { book, yearStart }: Policy,
): Stretch[] {
  const sites = new Map(book.sites.map((site) => [site.location, site]));
  const contestOf = new Map(contests.flatMap((one) => one.members.map(({ id }) => [id, one])));
  const dated = book.contracts.map((contract) => ({
    contract,
    at: new Set(contract.locations),
    ...daysOfContract(contract),
  }));

  function cut(activity: Activity, all: Days, outranked: Outranked): Stretch[] {
    const location = activity.location ?? 0;
    const site = sites.get(location) ?? newSite(location);
    const open = {
      from: site.opened ? dayOf(site.opened) : -Infinity,
      to: site.closed ? dayOf(site.closed) : Infinity,
    };
    const contracts = dated.filter(({ at }) => at.size === 0 || at.has(location));
    const starts = [
      ...yearStartsIn(all, '01-01'),
      ...yearStartsIn(all, yearStart),
      ...edgesOf([open, ...contracts, ...outranked.emissions, ...outranked.energy]),
    ];
    return cutAt(all, starts).map((days) => {
      const applies = (run: Days): boolean => holds(run, days.from);
      return {
        activity,
        days,
        window: days,
        portion: 1,
        estimated: false,
        site,
        outside: !applies(open),
        outranked: {
          emissions: outranked.emissions.some(applies),
          energy: outranked.energy.some(applies),
        },
        contracts: contracts.filter(applies).map(({ contract }) => contract),
      };
    });
  }

  const recorded = activities.flatMap((activity) => {
    const contest = contestOf.get(activity.id);
    const all = activity.step === 'month' ? wholeMonths(activity.days) : activity.days;
    return cut(activity, all, contest ? outrankedOn(activity, contest, covers) : NEVER);
  });
  const estimated = fillings.flatMap(({ activity, days, window, basis }) =>
    cut(activity, days, NEVER)
      .filter(({ outside }) => !outside)
      .map((one) => ({ ...one, window, portion: lengthOf(one.days) / basis, estimated: true })),
  );
  return [...recorded, ...estimated].flatMap(inParts);
}
