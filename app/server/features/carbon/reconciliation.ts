import type { Reconciled } from '../../../contract/carbon';
import type { ListQuery } from '../../../contract/lists';
import { pageIn } from '../../platform/database/paging';
import {
  cutAt,
  isContested,
  isMoney,
  isoOf,
  methodOf,
  partsOf,
  rankOf,
  union,
  unitsIn,
  wholeMonths,
  within,
  without,
  yearOf,
  yearStartsIn,
  type Accounts,
  type Activity,
  type Contest,
  type Days,
  type Selected,
} from '../accounting';
import type { Reader } from '../query';

type Part = Selected & { portion: number };

/** Two kinds of record of one site and source, on the days of one year that both have. */
interface Pairing {
  contest: Contest;
  year: number;
  days: Days[];
  counted: Part[];
  other: Part[];
}

function pairingsOf(contest: Contest, { covers }: Accounts, yearStart: string): Pairing[] {
  const { members } = contest;
  const daysOf = (some: Activity[]): Days[] =>
    union(some.flatMap(({ id }) => covers.get(id) ?? []));
  const ranks = [...new Set(members.map(rankOf))].sort();
  const byRank = ranks.map((rank) => members.filter((one) => rankOf(one) === rank));
  return byRank.flatMap((counted, at) => {
    const better = daysOf(byRank.slice(0, at).flat());
    const won = daysOf(counted).flatMap((run) => without(run, better));
    return byRank.slice(at + 1).flatMap((other) => {
      // A payment is set against the whole of its month.
      const isSpend = other.some((one) => methodOf(one) === 'spend');
      const theirs = isSpend ? union(daysOf(other).map(wholeMonths)) : daysOf(other);
      const shared = won
        .flatMap((run) => within(theirs, run))
        .flatMap((run) => cutAt(run, yearStartsIn(run, yearStart)));
      return [...new Set(shared.map(({ from }) => yearOf(from, yearStart)))].map((year) => {
        const days = shared.filter(({ from }) => yearOf(from, yearStart) === year);
        const parts = (some: Activity[]): Part[] =>
          some.flatMap((activity) =>
            days.flatMap((run) =>
              partsOf(activity.cadence, run).map((part) => ({ activity, ...part })),
            ),
          );
        return { contest, year, days, counted: parts(counted), other: parts(other) };
      });
    });
  });
}

/** Sources that have records without a site, on days when a site has a better kind. */
function unsitedIn({ contests }: Accounts, isSeen: (activity: Activity) => boolean): string[] {
  const doubtful = contests.filter(
    ({ location, source, members }) =>
      location === null &&
      members.filter(isSeen).some((loose) =>
        contests
          .filter((one) => one.location !== null && one.source === source)
          .flatMap((one) => one.members)
          .some((one) => rankOf(one) < rankOf(loose) && within([one.days], loose.days).length > 0),
      ),
  );
  return doubtful.map(({ source }) => source);
}

export async function listReconciled(
  reader: Reader,
  list: ListQuery,
): Promise<{ items: Reconciled[]; total: number; unsited: string[] }> {
  const { accounts, activities, policy, places } = reader.snapshot;
  const pairings = accounts.contests
    .filter(isContested)
    .flatMap((contest) => pairingsOf(contest, accounts, policy.yearStart));
  const loose = accounts.outcomes
    .filter(({ state, stretch }) => state === 'counted' && stretch.activity.location === null)
    .map(({ stretch }) => stretch);
  const amountsOf = await activities.amountsBy(reader, [
    ...pairings.flatMap(({ counted, other }) => [...counted, ...other]),
    ...loose,
  ]);

  function sideOf(all: Part[]): (Reconciled['counted'] & { first: Activity }) | undefined {
    const parts = all.filter((part) => amountsOf(part).length > 0);
    const first = parts[0]?.activity;
    if (!first) return undefined;
    const amount = parts.reduce((sum, part) => {
      const units =
        part.activity.unit === first.unit ? 1 : unitsIn(part.activity, first.unit ?? '');
      return sum + (amountsOf(part)[0]?.value ?? 0) * part.portion * (units ?? NaN);
    }, 0);
    return {
      first,
      method: methodOf(first),
      indicators: [...new Set(parts.map(({ activity }) => activity.indicator.name))],
      amount: Number.isNaN(amount) ? null : amount,
      unit: first.unit,
    };
  }

  const names = new Map(places.map(({ id, name }) => [id, name]));
  const items = pairings.flatMap(({ contest, year, days, ...sides }, id): Reconciled[] => {
    const [ours, theirs] = [sideOf(sides.counted), sideOf(sides.other)];
    if (!ours || !theirs) return [];
    const [{ first: unused, ...counted }, { first, ...other }] = [ours, theirs];
    const ratio = counted.amount && other.amount !== null ? other.amount / counted.amount : null;
    const units = unitsIn(first, counted.unit ?? '');
    return [
      {
        ...{ id, year, counted, other, source: contest.source },
        location: names.get(contest.location ?? 0) ?? null,
        from: isoOf(days[0]?.from ?? 0),
        to: isoOf(days.at(-1)?.to ?? 0),
        differencePercent: ratio !== null && units ? (ratio * units - 1) * 100 : null,
        price: !units && isMoney(other.unit) ? ratio : null,
      },
    ];
  });
  const gap = ({ differencePercent }: Reconciled): number => Math.abs(differencePercent ?? 0);
  items.sort((a, b) => gap(b) - gap(a) || b.year - a.year);
  const seen = new Set(loose.filter((one) => amountsOf(one).length > 0).map((one) => one.activity));
  return {
    ...pageIn(items, list, ({ location, source, year }) => `${location ?? ''} ${source} ${year}`),
    unsited: unsitedIn(accounts, (activity) => seen.has(activity)),
  };
}
