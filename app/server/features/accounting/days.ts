/** A run of days, both ends included. A day is its number since 1970. */
export interface Days {
  from: number;
  to: number;
}

const DAY_MS = 86_400_000;

export const dayOf = (iso: string): number => Date.parse(iso.slice(0, 10)) / DAY_MS;
export const isoOf = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);
export const lengthOf = ({ from, to }: Days): number => to - from + 1;
export const holds = ({ from, to }: Days, day: number): boolean => from <= day && day <= to;

export function monthNumberOf(day: number): number {
  const date = new Date(day * DAY_MS);
  return date.getUTCFullYear() * 12 + date.getUTCMonth();
}

export const startOfMonth = (month: number): number =>
  Date.UTC(Math.floor(month / 12), month % 12) / DAY_MS;

export function monthAround(day: number): Days {
  const month = monthNumberOf(day);
  return { from: startOfMonth(month), to: startOfMonth(month + 1) - 1 };
}

export const wholeMonths = ({ from, to }: Days): Days => ({
  from: monthAround(from).from,
  to: monthAround(to).to,
});

/** The first day of a year that starts on `MM-DD`. */
export const yearStart = (year: number, start: string): number =>
  Date.UTC(year, Number(start.slice(0, 2)) - 1, Number(start.slice(3))) / DAY_MS;

/** A year is named by the calendar year that it starts in. */
export function yearOf(day: number, start: string): number {
  const year = new Date(day * DAY_MS).getUTCFullYear();
  return day < yearStart(year, start) ? year - 1 : year;
}

export function yearStartsIn({ from, to }: Days, start: string): number[] {
  const first = yearOf(from, start);
  return Array.from({ length: yearOf(to, start) - first }, (_, at) =>
    yearStart(first + at + 1, start),
  );
}

export function byMonth(days: Days): Days[] {
  const starts: number[] = [];
  for (let day = monthAround(days.from).to + 1; day <= days.to; day = monthAround(day).to + 1)
    starts.push(day);
  return cutAt(days, starts);
}

/** In pieces, of which each but the first starts on one of these days. */
export function cutAt({ from, to }: Days, starts: number[]): Days[] {
  const inside = [...new Set(starts.filter((day) => day > from && day <= to))];
  const firsts = [from, ...inside.sort((a, b) => a - b)];
  return firsts.map((first, at) => ({ from: first, to: (firsts[at + 1] ?? to + 1) - 1 }));
}

export const edgesOf = (runs: Days[]): number[] => runs.flatMap(({ from, to }) => [from, to + 1]);

/** In order, with those that touch joined. */
export function union(runs: Days[]): Days[] {
  const joined: Days[] = [];
  for (const run of runs.toSorted((a, b) => a.from - b.from)) {
    const last = joined.at(-1);
    if (last && run.from <= last.to + 1) last.to = Math.max(last.to, run.to);
    else joined.push({ ...run });
  }
  return joined;
}

export function within(runs: Days[], { from, to }: Days): Days[] {
  return runs
    .filter((run) => run.from <= to && run.to >= from)
    .map((run) => ({ from: Math.max(run.from, from), to: Math.min(run.to, to) }));
}

export function without(days: Days, runs: Days[]): Days[] {
  return cutAt(days, edgesOf(runs)).filter(({ from }) => !runs.some((run) => holds(run, from)));
}
