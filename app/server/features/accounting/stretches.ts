import { newSite, UK, type Book, type Contract, type Site } from '../../../contract/carbon-book';
import type { Activity, Policy } from './activity';
import { partsOf, widened } from './cadence';
import { outrankedOn, type Contest, type Dated, type Outranked } from './contests';
import { cutAt, dayOf, edgesOf, holds, lengthOf, within, yearStartsIn, type Days } from './days';
import type { Filling } from './gaps';
import { reportedDays } from './supplier-figures';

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
  /** A figure from the activity's supplier covers these days. */
  reported: boolean;
  contracts: Contract[];
}

const NEVER: Outranked = { emissions: [], energy: [] };

export const daysOfContract = ({ from, to }: Contract): Days => ({
  from: dayOf(from),
  to: dayOf(to),
});

const openDays = ({ opened, closed }: Site): Days => ({
  from: opened ? dayOf(opened) : -Infinity,
  to: closed ? dayOf(closed) : Infinity,
});

/** Cut wherever a calendar year or a reporting year starts. */
export const byYear = (days: Days, { yearStart }: Policy): Days[] =>
  cutAt(days, [...yearStartsIn(days, '01-01'), ...yearStartsIn(days, yearStart)]);

/** The locations that count otherwise than they would without an entry in the register. */
export function unusualSites({ sites, settings }: Book): number[] {
  const home = settings.country ?? UK;
  const isUsual = ({ country, ukFactors, opened, closed, share }: Site): boolean =>
    (country ?? home) === home && ukFactors === 'none' && !opened && !closed && share === 100;
  return sites.filter((site) => !isUsual(site)).map(({ location }) => location);
}

export function sitesIn({ book }: Policy): (activity: Activity) => Site {
  const sites = new Map(book.sites.map((site) => [site.location, site]));
  return ({ location }) => sites.get(location ?? 0) ?? newSite(location ?? 0);
}

export function stretchesOf(
  activities: Activity[],
  { contests, dated, fillings }: { contests: Contest[]; dated: Dated; fillings: Filling[] },
  policy: Policy,
): Stretch[] {
  const siteOf = sitesIn(policy);
  const reportedOn = reportedDays(activities);
  const contestOf = new Map(contests.flatMap((one) => one.members.map(({ id }) => [id, one])));
  const agreed = policy.book.contracts.map((contract) => ({
    contract,
    at: new Set(contract.locations),
    ...daysOfContract(contract),
  }));

  function cut(activity: Activity, all: Days, outranked: Outranked): Stretch[] {
    const site = siteOf(activity);
    // A month's figure at a site that opened in that month is all from after it opened.
    const open = widened(activity.cadence, openDays(site));
    const contracts = agreed.filter(({ at }) => at.size === 0 || at.has(site.location));
    const reported = reportedOn(activity);
    const starts = edgesOf([
      open,
      ...contracts,
      ...reported,
      ...outranked.emissions,
      ...outranked.energy,
    ]);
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
        reported: reported.some(applies),
        contracts: contracts.filter(applies).map(({ contract }) => contract),
      };
    });
  }

  const recorded = activities.flatMap((activity) => {
    const { cadence } = activity;
    const contest = contestOf.get(activity.id);
    const outranked = contest ? outrankedOn(activity, contest, dated) : NEVER;
    // A record takes the year of its own date, as it does in a query, whatever days it stands for.
    return cut(activity, widened(cadence, activity.days), outranked).flatMap((stretch) =>
      partsOf(cadence, stretch.days).flatMap(({ window, portion }) =>
        within([window], activity.days)
          .flatMap((run) => byYear(run, policy))
          .map((days) => ({ ...stretch, days, window: days, portion })),
      ),
    );
  });
  const estimated = fillings.flatMap(({ activity, days: gap, window: around, basis }) =>
    within([gap], openDays(siteOf(activity)))
      .flatMap((run) => byYear(run, policy))
      .flatMap((run) => cut(activity, run, NEVER))
      .flatMap((stretch) =>
        partsOf(activity.cadence, around).map(({ window, portion }) => ({
          ...stretch,
          window,
          portion: (portion * lengthOf(stretch.days)) / basis,
          estimated: true,
        })),
      ),
  );
  return [...recorded, ...estimated];
}
