import { sameValue } from '../../../../contract/suggestions';

export type Side = 'mine' | 'theirs';

/** One thing as it was, and as each of two people left it. */
export type Versions<T> = Record<'base' | Side, T>;

/** Where in a view two people disagree. */
export interface Place {
  /** Undefined for the dashboard's own fields. */
  chartKey?: string;
  part: 'view' | 'chart' | 'widget' | 'title' | 'query' | 'options' | 'layouts';
  field?: string;
}

export interface Clash extends Place, Record<Side, unknown> {
  id: string;
}

/** Notes a disagreement, and says which side stands. */
export type Decide = (place: Place, values: Record<Side, unknown>) => Side;

export function each<T, U>({ base, mine, theirs }: Versions<T>, read: (one: T) => U): Versions<U> {
  return { base: read(base), mine: read(mine), theirs: read(theirs) };
}

/** The side that changed it, or undefined when both did and differ. */
export function changedSide<T>({ base, mine, theirs }: Versions<T>): Side | undefined {
  if (sameValue(mine, base) || sameValue(mine, theirs)) return 'theirs';
  return sameValue(theirs, base) ? 'mine' : undefined;
}

export function settled<T>(versions: Versions<T>, place: Place, decide: Decide): T {
  return versions[changedSide(versions) ?? decide(place, versions)];
}

export function settledFields<T extends object>(
  versions: Versions<T>,
  place: Place,
  decide: Decide,
): T {
  const merged = { ...versions.theirs };
  for (const field in { ...versions.base, ...versions.mine, ...versions.theirs }) {
    const values = each(versions, (one) => one[field]);
    merged[field] = settled(values, { ...place, field }, decide);
  }
  return merged;
}
