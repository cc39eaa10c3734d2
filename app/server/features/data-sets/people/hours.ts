import { groupBy } from '../group-by';
import { median } from './figure';
import type { Person } from './person';

const USUAL_WEEK = 37.5;
const SHORTEST_FULL_WEEK = 35;
/** As the UK's reporting rules have it: 365.25 days. */
const WEEKS_A_YEAR = 365.25 / 7;

/** The commonest week that is long enough to be full time. */
export function guessFullWeek(people: Person[]): number {
  const weeks = people.flatMap(({ hours = 0 }) => (hours >= SHORTEST_FULL_WEEK ? [hours] : []));
  const [commonest] = [...groupBy(weeks, String).values()].sort((a, b) => b.length - a.length);
  return commonest?.[0] ?? USUAL_WEEK;
}

export function fteOf({ fte, hours }: Person, fullWeek: number): number {
  return fte ?? (hours === undefined ? 1 : hours / fullWeek);
}

export function hourlyPayOf(person: Person, fullWeek: number): number | undefined {
  const { hourlyPay, salary, fullTimeSalary } = person;
  if (hourlyPay) return hourlyPay;
  if (fullTimeSalary) return fullTimeSalary / WEEKS_A_YEAR / fullWeek;
  const hours = person.hours ?? fteOf(person, fullWeek) * fullWeek;
  return salary && hours ? salary / WEEKS_A_YEAR / hours : undefined;
}

/** Whether part-timers' salaries are nearer to the others' as written than when scaled up. */
export function salariesAreFullTime(people: Person[], fullWeek: number): boolean {
  const paid = people.flatMap((one) =>
    one.salary ? [{ salary: one.salary, fte: fteOf(one, fullWeek) }] : [],
  );
  const full = paid.filter(({ fte }) => fte >= 0.95);
  const part = paid.filter(({ fte }) => fte > 0 && fte < 0.95);
  if (full.length === 0 || part.length === 0) return false;
  const usual = median(full.map(({ salary }) => salary));
  const distance = (salaries: number[]): number => Math.abs(Math.log(median(salaries) / usual));
  return (
    distance(part.map(({ salary }) => salary)) <
    distance(part.map(({ salary, fte }) => salary / fte))
  );
}
