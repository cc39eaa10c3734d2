import { SOURCES } from '../../../contract/factors';
import { isMoney, type Activity } from './activity';
import { union, type Days } from './days';
import type { Line } from './lines';
import { FUEL_SOURCES } from './sources';

// What a supplier reports takes the place of what its spend suggests, day by day.

/** Bought and then used here, so money spent on them is Scope 1 or 2 unless it is filed otherwise. */
const OWN_USE: string[] = [
  SOURCES.electricity,
  SOURCES.gas,
  SOURCES.heat,
  SOURCES.cooling,
  SOURCES.refrigerant,
  ...FUEL_SOURCES,
];

/** Whether a supplier's own figure can take this line's place. */
export function isSpendEstimate({ stretch: { activity }, working }: Line): boolean {
  const { unit, method, own, supplier } = activity;
  const isSpend = isMoney(unit) || (method === 'spend' && own?.column === 'value');
  const isScope3 = working.scope === null ? !OWN_USE.includes(working.source) : working.scope === 3;
  return isSpend && isScope3 && !supplier?.figure;
}

/** A year holds its quarters, so the longer period counts, and of two as long the later file. */
function givesWayTo(one: Activity, other: Activity): boolean {
  const [own, theirs] = [one.supplier?.figure, other.supplier?.figure];
  if (!own || !theirs || own.category !== theirs.category || own.dataSet === theirs.dataSet)
    return false;
  const longer = other.days.to - other.days.from - (one.days.to - one.days.from);
  return longer === 0 ? theirs.dataSet > own.dataSet : longer > 0;
}

/** Gives the function that finds the days on which a supplier's figure stands in for an activity. */
export function reportedDays(activities: Activity[]): (activity: Activity) => Days[] {
  const figures = new Map<number, Activity[]>();
  for (const activity of activities) {
    const { supplier, rule } = activity;
    if (!supplier?.figure || rule?.factor === null) continue;
    figures.set(supplier.id, [...(figures.get(supplier.id) ?? []), activity]);
  }
  return (activity) => {
    const { supplier } = activity;
    const theirs = (supplier && figures.get(supplier.id)) ?? [];
    const better = supplier?.figure ? theirs.filter((one) => givesWayTo(activity, one)) : theirs;
    return union(better.map(({ days }) => days));
  };
}
