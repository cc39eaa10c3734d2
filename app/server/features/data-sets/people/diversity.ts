import { SMALLEST_GROUP } from '../../../../contract/people-data';
import { groupBy } from '../group-by';
import { sum, type Figure } from './figure';
import { AGE_BANDS, PEOPLE } from './indicators';
import { ageOn, type Person } from './person';

const NOT_STATED = 'Not stated';
const SMALLER_GROUPS = 'Smaller groups';

type Counts = Map<string, number>;

/** Every group is there, if only as zero, so that an earlier extract's count does not linger. */
function counted(groups: readonly string[], values: string[]): Counts {
  const members = groupBy(values, (value) => value || NOT_STATED);
  const names = new Set([...groups, NOT_STATED].filter(Boolean));
  return new Map([...names].map((name) => [name, members.get(name)?.length ?? 0]));
}

function bandOf(age: number | undefined): string {
  return age === undefined ? '' : AGE_BANDS[age < 30 ? 0 : age <= 50 ? 1 : 2];
}

/** Merges the smallest groups until together they are large enough to be told. */
function withoutSmall(counts: Counts): Counts {
  const named = [...counts].filter(([name, count]) => name !== NOT_STATED && count > 0);
  const merged: Counts = new Map();
  for (const [name, count] of named.sort(([, a], [, b]) => a - b)) {
    const together = sum([...merged.values()]);
    const isNeeded = together > 0 && together < SMALLEST_GROUP;
    if (count < SMALLEST_GROUP || isNeeded) merged.set(name, count);
  }
  return new Map([
    ...named.filter(([name]) => !merged.has(name)),
    [SMALLER_GROUPS, sum([...merged.values()])],
    [NOT_STATED, counts.get(NOT_STATED) ?? 0],
  ]);
}

/** Each is of the whole file and crossed with nothing, so that no one person can be picked out. */
export function breakdown(
  category: 'age' | 'ethnicity' | 'grade',
  staff: Person[],
  everyone: Person[],
  date: string,
): Figure[] {
  const valueOf = (one: Person): string =>
    category === 'age' ? bandOf(ageOn(one, date)) : one[category];
  const counts = counted(
    category === 'age' ? AGE_BANDS : everyone.map(valueOf),
    staff.map(valueOf),
  );
  return [...(category === 'ethnicity' ? withoutSmall(counts) : counts)].map(([group, value]) => ({
    indicator: PEOPLE[category],
    date,
    category,
    group,
    value,
  }));
}
