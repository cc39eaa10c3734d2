import { carbonMessages } from '../../../contract/carbon';
import { countryName, HOME_ZONES, UK } from '../../../contract/carbon-book';
import {
  chooseFactor,
  factorYearOf,
  within,
  type Days,
  type Policy,
  type Stretch,
} from '../accounting';
import type { Reader } from '../query';

/** Where and when some records are. */
export interface Extent {
  locations: number[];
  days: Days;
}

/** Of the organisation's own records that are emissions already. */
export async function reportedExtents(reader: Reader): Promise<Extent[]> {
  const { accounts, activities } = reader.snapshot;
  const reported = accounts.outcomes
    .filter(
      ({ state, stretch }) =>
        state === 'counted' &&
        stretch.activity.indicator.code === 'emissions' &&
        !stretch.activity.supplier?.figure,
    )
    .map(({ stretch }) => stretch);
  return reported.flatMap(await activities.amountsBy(reader, reported));
}

export function meets({ locations, days }: Extent, others: Extent[]): boolean {
  const at = new Set(locations);
  return others.some(
    (one) => within([one.days], days).length > 0 && one.locations.some((id) => at.has(id)),
  );
}

/** Why accepting a suggestion would not settle these records. */
export function caveatOf(
  factor: string,
  stretches: Stretch[],
  policy: Policy,
  timeZone: string,
): string | undefined {
  const [first] = stretches.toSorted((a, b) => a.days.from - b.days.from);
  if (!first) return undefined;
  const year = factorYearOf(first.days.from, policy);
  const choice = chooseFactor(factor, first.activity, year, policy.library);
  if ('problem' in choice) return choice.message;
  const { country } = policy.book.settings;
  const abroad = stretches
    .map(({ site }) => site.country ?? country)
    .find((one) => one && one !== UK);
  if (!choice.set.uk) return undefined;
  if (abroad) return carbonMessages.someAbroad(countryName(abroad));
  return country === null && !HOME_ZONES.test(timeZone)
    ? carbonMessages.maybeAbroad(timeZone)
    : undefined;
}
