import { suggestFactor } from '../factors';
import { factorIdOf, isExcluded, type Activity, type Policy } from './activity';
import { energyIn, factorYearOf, unitsIn } from './choose-factor';
import { boundaryObstacle, portionInside, type Line, type Outcome } from './lines';
import { sourceOf } from './sources';

const BUSINESS_TRAVEL = 6;

/** Of distances in Scope 3, only those driven on business use the organisation's energy. */
function isOthers(activity: Activity, line: Line | undefined): boolean {
  if (line?.working.scope !== 3 || unitsIn(activity, 'km') === undefined) return false;
  return line.working.scope3Category !== BUSINESS_TRAVEL;
}

/** Each stretch in kWh. Energy of a known kind, such as solar power, is still used when a rule leaves it out. */
export function energyLines(outcomes: Outcome[], policy: Policy): Line[] {
  const { library } = policy;
  const rates = new Map<string, number | undefined>();

  /** A fuel's name tells what it holds, whichever factor gives its emissions. */
  function rateOf(activity: Activity, year: number): number | undefined {
    const { indicator, unit } = activity;
    if (isExcluded(activity))
      return indicator.code ? energyIn(null, activity, year, library) : undefined;
    const isFuel = indicator.code === 'energy.fuel' || indicator.code === 'energy.gas';
    const named = isFuel ? suggestFactor({ ...indicator, unit }, library)?.factor : null;
    return (
      energyIn(factorIdOf(activity), activity, year, library) ??
      energyIn(named ?? null, activity, year, library)
    );
  }

  return outcomes.flatMap(({ stretch, state, lines }) => {
    const [counted] = state === 'counted' ? lines : [];
    const { activity, outranked, days } = stretch;
    if (activity.indicator.aggregation !== 'sum') return [];
    if (outranked.energy || boundaryObstacle(stretch)) return [];
    const year = factorYearOf(days.from, policy);
    const key = `${activity.stream} ${year} ${isExcluded(activity)} ${factorIdOf(activity)}`;
    if (!rates.has(key)) rates.set(key, rateOf(activity, year));
    const rate = rates.get(key);
    if (rate === undefined || isOthers(activity, counted)) return [];
    const working = counted?.working ?? {
      source: sourceOf(activity, library),
      scope: activity.scope,
      scope3Category: null,
      factor: null,
    };
    return [{ stretch, portion: portionInside(stretch), rate, ofProduct: false, working }];
  });
}
