import type { CoverageState } from '../../../contract/coverage';

/** One location's records of an indicator. Months are counted from January of the year 0. */
export interface Site {
  location: string | null;
  /** The months with a figure of their own, in order. */
  reported: number[];
  /** The months inside a figure for a longer period. */
  spread: number[];
  outliers: number[];
  /** How many months its latest record covers. */
  latestSpan: number;
}

const LONG_INTERVALS = [12, 6, 3];

/** Figures that are dated by one day each quarter or year stand for the months between them too. */
function intervalOf(months: number[]): number {
  const steps = months.slice(1).map((month, at) => month - (months[at] ?? month));
  const fits = (interval: number): boolean =>
    steps.includes(interval) && steps.every((step) => step % interval === 0);
  return LONG_INTERVALS.find((each) => fits(each) && (each === 12 || steps.length > 1)) ?? 1;
}

/** A month is a gap from the site's first record up to anyone's `last`, once its period is over. */
export function statesOf(site: Site, months: number[], last: number, now: number): CoverageState[] {
  const { reported, spread, outliers, latestSpan } = site;
  const first = Math.min(reported[0] ?? Infinity, spread[0] ?? Infinity);
  const interval = intervalOf(reported);
  const latest = Math.max(reported.at(-1) ?? 0, spread.at(-1) ?? 0);
  const isDue = (month: number): boolean => {
    const periodEnd = latest + Math.ceil((month - latest) / latestSpan) * latestSpan;
    return month <= last && (month > latest ? periodEnd : month) < now;
  };
  return months.map((month) => {
    if (outliers.includes(month)) return 'outlier';
    if (reported.includes(month)) return 'reported';
    const isBetween = reported.some((dated) => dated < month && month < dated + interval);
    if (spread.includes(month) || (isBetween && isDue(month))) return 'spread';
    return month > first && isDue(month) ? 'gap' : 'none';
  });
}
