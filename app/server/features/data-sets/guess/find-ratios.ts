import { soundsLikeRate } from './guess-meaning';

type Figure = [row: string, indicator: string, value: number];

const MOST_INDICATORS = 40;
const ROWS_TO_BE_SURE = 2;

/** For each rate that equals one indicator divided by another in every row: those two. */
export function findRatios(figures: Figure[], percentages: Set<string>): Map<string, string[]> {
  const columns = new Map<string, Map<string, number>>();
  for (const [row, indicator, value] of figures) {
    columns.set(indicator, (columns.get(indicator) ?? new Map()).set(row, value));
  }
  if (columns.size > MOST_INDICATORS) return new Map();

  const amounts = [...columns.keys()].filter((name) => !soundsLikeRate(name));
  const pairs = amounts.flatMap((top) => amounts.map((bottom) => [top, bottom]));
  // Only a percentage is shown a hundred times larger. Pence per kWh would come out in pounds.
  const scalesOf = (name: string): number[] =>
    percentages.has(name) || /%|\bpercent(age)?\b/i.test(name) ? [1, 100] : [1];
  const divides = (
    name: string,
    rates: Map<string, number>,
    [top = '', bottom = '']: string[],
  ): boolean =>
    scalesOf(name).some((scale) =>
      [...rates].every(([row, rate]) => {
        const exact =
          (scale * (columns.get(top)?.get(row) ?? NaN)) / (columns.get(bottom)?.get(row) ?? NaN);
        const rounding = 0.5 * 10 ** -(String(rate).split('.')[1]?.length ?? 0);
        return Math.abs(exact - rate) <= Math.min(rounding, Math.abs(rate) * 0.05) + 1e-9;
      }),
    );

  return new Map(
    [...columns].flatMap(([name, rates]) => {
      if (new Set(rates.values()).size < ROWS_TO_BE_SURE) return [];
      const sides = pairs.find((pair) => !pair.includes(name) && divides(name, rates, pair));
      return sides ? [[name, sides] as const] : [];
    }),
  );
}
