import { hasFactor, isExcluded, isMoney, type Activity, type Policy } from './activity';
import { unitsIn } from './choose-factor';
import { union, type Days } from './days';
import { FUEL_SOURCES, sourceOf, UTILITIES } from './sources';

// Counting once: of the records of one site, source and day, only the best kind counts.

/** The activities that measure one source at one site. */
export interface Contest {
  location: number | null;
  source: string;
  members: Activity[];
}

/** By an activity's id, the days that its records stand for. */
export type Covers = Map<number, Days[]>;

export const RANKED = ['metered', 'billed', 'spend', 'estimate'] as const;
export type Ranked = (typeof RANKED)[number];

/** A quantity of unknown origin ranks as a bill's, and money as spend wherever it stands. */
export function methodOf({ method, unit }: Activity): Ranked {
  if (method !== 'estimate' && isMoney(unit)) return 'spend';
  return RANKED.find((one) => one === method) ?? 'billed';
}

export const rankOf = (activity: Activity): number => RANKED.indexOf(methodOf(activity));

/**
 * Two waste collections or two flights on one day are not the same thing, so only utilities, fuels
 * and the sources that a rule names take part. What a supplier reports is of its own sites.
 */
export function contestsOf(activities: Activity[], { book, library }: Policy): Contest[] {
  const named = book.rules.flatMap(({ source }) => source ?? []);
  const sources = new Set([...UTILITIES, ...FUEL_SOURCES, ...named]);
  const contests = new Map<string, Contest>();
  for (const activity of activities) {
    const { location, method, indicator } = activity;
    const source = sourceOf(activity, library);
    const takesPart = indicator.aggregation === 'sum' && method !== 'supplier';
    if (!takesPart || isExcluded(activity) || !sources.has(source)) continue;
    const contest = contests.get(`${location} ${source}`) ?? { location, source, members: [] };
    contest.members.push(activity);
    contests.set(`${location} ${source}`, contest);
  }
  return [...contests.values()];
}

export const isContested = ({ members }: Contest): boolean => new Set(members.map(rankOf)).size > 1;

export interface Outranked {
  emissions: Days[];
  energy: Days[];
}

/** The days that records stand for, and those of them on which they have emissions. */
export interface Dated {
  covers: Covers;
  calculable: Covers;
}

/** The days on which a better source counts. One that cannot be calculated takes no emissions away. */
export function outrankedOn(
  activity: Activity,
  { members }: Contest,
  { covers, calculable }: Dated,
): Outranked {
  const better = members.filter((other) => rankOf(other) < rankOf(activity));
  const daysOf = (some: Activity[], days: Covers): Days[] =>
    union(some.flatMap(({ id }) => days.get(id) ?? []));
  return {
    emissions: daysOf(better, hasFactor(activity) ? calculable : covers),
    energy: daysOf(
      better.filter((other) => methodOf(other) !== 'spend'),
      covers,
    ),
  };
}

/** The streams whose sites and dates decide something: a contest, a gap or a contract. */
export function streamsBySite(activities: Activity[], policy: Policy): number[] {
  const { settings, contracts } = policy.book;
  const everywhere = activities.map((activity) => ({ ...activity, location: null }));
  const contested = contestsOf(everywhere, policy)
    .filter((one) => isContested(one) || (settings.estimateGaps && UTILITIES.includes(one.source)))
    .flatMap(({ members }) => members);
  const bought = activities.filter(
    (one) => contracts.length > 0 && unitsIn(one, 'kWh') !== undefined,
  );
  return [...new Set([...contested, ...bought].map(({ stream }) => stream))];
}
