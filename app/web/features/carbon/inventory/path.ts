import type { DateRange } from 'tessera-esg/registry';
import type { ReductionTarget } from '../../../../contract/carbon-book';
import type { ReportingYear } from '../../../../contract/inventory';

export interface PathYear {
  year: number;
  /** Left out for a year without emissions. */
  dates?: DateRange;
  /** In tonnes. */
  actual: number | null;
  path: number | null;
  whole: boolean;
  /** The target's scopes that this year has no emissions in though the base year has, or that either has not fully calculated. */
  lacking: number[];
}

export type Verdict =
  | { state: 'noBase' | 'partialBase' | 'tooEarly' }
  | { state: 'on' | 'off' | 'lacking'; latest: PathYear };

/** The tonnes that a year may emit. After the target year they stay at the target. */
export function pathAt(target: ReductionTarget, base: number, year: number): number {
  const { baseYear, targetYear, reductionPercent, path } = target;
  const gone = Math.min(1, (year - baseYear) / (targetYear - baseYear));
  const cut = reductionPercent / 100;
  return base * (path === 'linear' ? 1 - cut * gone : (1 - cut) ** gone);
}

function tonnesByScope(target: ReductionTarget, year?: ReportingYear): Map<number, number> {
  return new Map(
    target.scopes.flatMap((wanted) => {
      const tonnes = year?.scopes.find(({ scope }) => scope === wanted)?.[target.basis] ?? null;
      return tonnes === null ? [] : [[wanted, tonnes]];
    }),
  );
}

const sumOf = (tonnes: Map<number, number>): number | null =>
  tonnes.size > 0 ? [...tonnes.values()].reduce((sum, one) => sum + one) : null;

/** Rounding must not put a year that meets the path exactly above it. */
const ROUNDING = 1 + 1e-9;

function verdictOn(latest?: PathYear): Verdict {
  if (!latest) return { state: 'tooEarly' };
  if (latest.lacking.length > 0) return { state: 'lacking', latest };
  return { state: (latest.actual ?? 0) <= (latest.path ?? 0) * ROUNDING ? 'on' : 'off', latest };
}

/** Every year from the base year on, and how the latest whole one stands. */
export function progressOf(
  target: ReductionTarget,
  reported: ReportingYear[],
): { years: PathYear[]; verdict: Verdict } {
  const { baseYear, targetYear, baseline } = target;
  const byYear = new Map(reported.map((one) => [one.year, one]));
  const first = byYear.get(baseYear);
  const inBase = tonnesByScope(target, first);
  const base = baseline ?? (first?.whole ? sumOf(inBase) : null);
  // A stated base is taken to cover all of the target's scopes.
  const expected = baseline ? target.scopes : [...inBase.keys()];

  const length = Math.max(targetYear, ...byYear.keys()) - baseYear + 1;
  const years = Array.from({ length }, (_, at): PathYear => {
    const year = baseYear + at;
    const own = byYear.get(year);
    const tonnes = tonnesByScope(target, own);
    const open = [...(own?.openScopes ?? []), ...(baseline ? [] : (first?.openScopes ?? []))];
    return {
      year,
      dates: own?.dates,
      actual: sumOf(tonnes),
      path: base ? pathAt(target, base, year) : null,
      whole: own?.whole ?? false,
      lacking: target.scopes.filter(
        (scope) => (expected.includes(scope) && !tonnes.has(scope)) || open.includes(scope),
      ),
    };
  });
  if (!base) return { years, verdict: { state: sumOf(inBase) ? 'partialBase' : 'noBase' } };
  const latest = years.findLast(
    ({ year, whole, actual }) => whole && year > baseYear && actual !== null,
  );
  return { years, verdict: verdictOn(latest) };
}
