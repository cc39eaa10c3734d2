import { carbonMessages } from '../../../contract/carbon';
import { countryName, HOME_ZONES, UK } from '../../../contract/carbon-book';
import {
  chooseFactor,
  factorYearOf,
  within,
  type Outcome,
  type Policy,
  type Stretch,
} from '../accounting';

/** The records that are emissions already. */
export function reportedBySite(outcomes: Outcome[]): Map<number | null, Stretch[]> {
  const reported = new Map<number | null, Stretch[]>();
  for (const { state, stretch } of outcomes) {
    const { indicator, location } = stretch.activity;
    if (state === 'counted' && indicator.code === 'emissions')
      reported.set(location, [...(reported.get(location) ?? []), stretch]);
  }
  return reported;
}

/** Why accepting a suggestion would not settle these records, or might count them twice. */
export function caveatOf(
  factor: string,
  stretches: Stretch[],
  reported: Map<number | null, Stretch[]>,
  policy: Policy,
  timeZone: string,
): string | undefined {
  const twice = stretches.some(({ activity }) =>
    reported.get(activity.location)?.some(({ days }) => within([days], activity.days).length > 0),
  );
  if (twice) return carbonMessages.alsoReported;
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
