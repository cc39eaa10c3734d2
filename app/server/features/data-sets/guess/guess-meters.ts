import type { ColumnMapping } from '../../../../contract/data-set-mapping';
import { guessLabels } from './guess-labels';
import {
  isCumulative,
  NAMES_METER,
  readingPair,
  readingsBehindUsage,
  readingsByTitle,
  tellsNoMeterApart,
} from './meter-readings';
import type { Profile } from './profile';

export interface Meters {
  /** The columns of readings, and how each becomes usage. */
  readings: Map<Profile, Pick<ColumnMapping, 'cumulative' | 'since'>>;
  unused: Map<Profile, ColumnMapping['reason']>;
  /** The labels that tell one meter from another, though they may look like ids. */
  names: Profile[];
}

/** What a table's meter readings are, if it has any. */
export function guessMeters(
  values: Profile[],
  labels: Profile[],
  dates: Profile[],
  titles: string[],
): Meters {
  const readings: Meters['readings'] = new Map();
  const unused: Meters['unused'] = new Map(
    readingsBehindUsage(values).map((one) => [one, 'derived']),
  );
  const [earlier, later] = readingPair(values) ?? [];
  if (earlier && later && !unused.has(later)) {
    unused.set(earlier, 'earlierReading');
    readings.set(later, { since: earlier.heading });
  }

  const titled = readingsByTitle(values, labels, titles);
  const running = values.filter(
    (each) =>
      !unused.has(each) &&
      !readings.has(each) &&
      (titled.includes(each) || isCumulative(each, labels)),
  );
  // The file's own usage would be counted a second time.
  const givesUsage = values.some(
    (each) => !running.includes(each) && /\b(usage|consumption|used)\b/.test(each.words),
  );
  for (const each of running) {
    if (givesUsage) unused.set(each, 'derived');
    else readings.set(each, { cumulative: true });
  }
  const [first] = running;
  if (!first || givesUsage) return { readings, unused, names: [] };

  const places = guessLabels(labels, true);
  let names = labels;
  for (const label of labels) {
    if (places.has(label) || NAMES_METER.test(label.words) || label.distinct < 2) continue;
    if (!tellsNoMeterApart(label, first, names, dates)) continue;
    names = names.filter((other) => other !== label);
    unused.set(label, 'aboutReading');
  }
  return { readings, unused, names };
}
