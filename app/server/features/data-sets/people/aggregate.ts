import { peopleMessages as messages, type PersonUse } from '../../../../contract/people-data';
import { groupBy } from '../group-by';
import { breakdown } from './diversity';
import type { Figure, Labels } from './figure';
import { bonusFindings, payFindings, type Findings } from './pay';
import { isEmployed, type Person } from './person';
import { countsAt, countsUpTo, workforce } from './workforce';

export interface Basis {
  uses: PersonUse[];
  /** For the people whose rows give none. */
  snapshot: string;
  months: number;
  fullWeek: number;
}

const BREAKDOWNS = [
  ['birthDate', 'age'],
  ['ethnicity', 'ethnicity'],
  ['grade', 'grade'],
] as const;

/** The places that everyone shares, which so hold for a figure of the whole file. */
function sharedLabels(people: Person[]): Labels {
  const shared = (kind: 'company' | 'department' | 'location'): string | undefined =>
    people.every((one) => one[kind] === people[0]?.[kind]) ? people[0]?.[kind] : undefined;
  return {
    company: shared('company'),
    department: shared('department'),
    location: shared('location'),
  };
}

/** Everything that the people of a file come to. Nothing else of theirs is kept as a record. */
export function aggregate(people: Person[], basis: Basis): Findings {
  const { uses, snapshot, months, fullWeek } = basis;
  const has = (...wanted: PersonUse[]): boolean => wanted.some((use) => uses.includes(use));
  const snapshots = groupBy(people, (one) => one.snapshot ?? snapshot);
  const last = [...snapshots.keys()].sort().at(-1) ?? snapshot;
  const known = {
    fte: people.some(({ fte, hours }) => (fte ?? hours) !== undefined),
    joiners: people.some(({ start }) => start),
    leavers: people.some(({ leaving }) => leaving && leaving <= last),
  };
  const counts = snapshots.size > 1 ? countsAt(snapshots) : countsUpTo(last, months, people, known);

  const whole = sharedLabels(people);
  const findings = [...snapshots].flatMap(([date, listed]): Findings[] => {
    const staff = listed.filter((one) => isEmployed(one, date));
    const unhoured = staff.filter(({ fte, hours }) => (fte ?? hours) === undefined).length;
    const groups = BREAKDOWNS.filter(([use]) => has(use)).flatMap(([, category]) =>
      breakdown(category, staff, people, date),
    );
    const isPaid = has('gender') && has('salary', 'fullTimeSalary', 'hourlyPay');
    return [
      { figures: groups, notes: known.fte && unhoured ? [messages.withoutHours(unhoured)] : [] },
      ...(isPaid ? [payFindings(staff, date, fullWeek)] : []),
      ...(has('gender') && has('bonus') ? [bonusFindings(staff, date)] : []),
    ];
  });
  const undated = people.filter(({ hasLeft, leaving }) => hasLeft && !leaving).length;
  const bySalaryAlone = has('gender') && has('salary') && !has('hourlyPay', 'fullTimeSalary');
  const ofWhole = findings.flatMap(({ figures }) => figures);
  return {
    figures: [
      ...workforce(counts, people, known, fullWeek),
      ...ofWhole.map((figure): Figure => ({ ...whole, ...figure })),
    ],
    notes: [
      ...(has('start', 'leaving') && !known.leavers ? [messages.noLeavers] : []),
      ...(undated > 0 ? [messages.undatedLeavers(undated)] : []),
      ...(bySalaryAlone && !known.fte ? [messages.noHours] : []),
      ...new Set(findings.flatMap(({ notes }) => notes)),
    ],
  };
}
