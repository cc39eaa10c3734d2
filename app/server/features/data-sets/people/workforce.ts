import { monthEnd, monthStart, shiftDays, shiftMonths } from 'tessera-esg/registry';
import { groupBy } from '../group-by';
import { mean, percent, sum, type Figure, type Labels } from './figure';
import { fteOf } from './hours';
import { PEOPLE } from './indicators';
import { isEmployed, type Person } from './person';

/** A day on which people are counted, with the days since the one before. */
export interface Count {
  from: string;
  date: string;
  people: Person[];
  /** False where the file cannot tell who was employed then. */
  hasHeadcount: boolean;
}

export interface Known {
  fte: boolean;
  joiners: boolean;
  leavers: boolean;
}

/** Month by month up to one snapshot. Earlier headcounts need those who have left since. */
export function countsUpTo(
  snapshot: string,
  months: number,
  people: Person[],
  { joiners, leavers }: Known,
): Count[] {
  const counts: Count[] = [];
  let from = shiftMonths(shiftDays(snapshot, 1), -months);
  while (from <= snapshot) {
    const date = monthEnd(from) < snapshot ? monthEnd(from) : snapshot;
    counts.push({ from, date, people, hasHeadcount: date === snapshot || (joiners && leavers) });
    from = shiftDays(date, 1);
  }
  return counts;
}

/** For a file that lists everyone again at each of several dates. */
export function countsAt(snapshots: Map<string, Person[]>): Count[] {
  const dates = [...snapshots.keys()].sort();
  return dates.map((date, at) => {
    const before = dates[at - 1];
    const from = before ? shiftDays(before, 1) : monthStart(date);
    return { from, date, people: snapshots.get(date) ?? [], hasHeadcount: true };
  });
}

const keyOf = ({ company, department, location, gender }: Labels): string =>
  [company, department, location, gender].join('\n');

/** A level stands until its series has a later one, so a team that empties needs its zero. */
function teamsOf(everyone: Person[]): Map<string, Labels> {
  const teams = new Map<string, Labels>();
  for (const { company, department, location, gender: own } of everyone) {
    for (const gender of own ? ([own, 'female', 'male'] as const) : [own]) {
      const labels = { company, department, location, gender };
      teams.set(keyOf(labels), labels);
    }
  }
  return teams;
}

/** Headcount, FTE, joiners and leavers for each team and gender, then the turnover of them all. */
export function* workforce(
  counts: Count[],
  everyone: Person[],
  known: Known,
  fullWeek: number,
): Generator<Figure> {
  const teams = teamsOf(everyone);
  const headcounts: number[] = [];
  let allLeavers = 0;
  for (const { from, date, people, hasHeadcount } of counts) {
    const members = groupBy(people, keyOf);
    const isWithin = (day = ''): boolean => day >= from && day <= date;
    for (const [key, labels] of teams) {
      const team = members.get(key) ?? [];
      const staff = team.filter((one) => isEmployed(one, date));
      const figure = (name: keyof typeof PEOPLE, value: number): Figure => ({
        ...labels,
        indicator: PEOPLE[name],
        date,
        value,
      });
      const joiners = team.filter((one) => isWithin(one.start) && isEmployed(one, one.start ?? ''));
      const leavers = team.filter(({ leaving }) => isWithin(leaving)).length;
      const fte = Number(sum(staff.map((one) => fteOf(one, fullWeek))).toFixed(4));
      if (hasHeadcount) yield figure('headcount', staff.length);
      if (hasHeadcount && known.fte) yield figure('fte', fte);
      if (known.joiners) yield figure('joiners', joiners.length);
      if (known.leavers) yield figure('leavers', leavers);
      allLeavers += leavers;
    }
    if (hasHeadcount) headcounts.push(people.filter((one) => isEmployed(one, date)).length);
  }
  const [first, last] = [counts[0], counts.at(-1)];
  if (!known.leavers || !first || !last || sum(headcounts) === 0) return;
  // Charts work a ratio out from its sides. This record only brings it into the catalogue.
  const value = percent(allLeavers, mean(headcounts));
  yield { indicator: PEOPLE.turnover, from: first.from, date: last.date, value };
}
