import type { Aggregation } from '../../../contract/catalogue';
import type { Behind } from './behind';
import { LATEST_FIRST, SERIES, withPresence } from './compute/tallies';
import { periodWithin } from './plan/buckets';
import { rangeOf, type Plan } from './plan/plan';
import { inStreams } from './sql';

/** Whether the measure stands by itself or is one side of a ratio, where a level is averaged. */
export type Weighing = 'total' | 'side';

/**
 * The FROM clause of a measure's records, with each one's `weight` in it. Values times weights add
 * up to the measure. A median has no weights, and nor has a ratio.
 */
export function weighed(
  { from, share, isOwn, basis }: Behind,
  plan: Plan,
  weighing: Weighing,
): string {
  const [measure] = plan.measures;
  const adding = (weight: string): string => `FROM (SELECT *, ${weight} AS weight ${from})`;
  if (!measure || measure.divisor) return adding('NULL');
  if (basis) return adding(share);
  if (measure.term.source === 'count') return adding('1');

  const combinedBy = (...ways: Aggregation[]): string =>
    inStreams(measure.term.streams.filter((one) => ways.includes(one.indicator.aggregation)));
  const { closes } = periodWithin(rangeOf(measure, plan));
  const records = `(SELECT *, ${closes} AS closes ${from})`;
  const [source, ofLevel] =
    weighing === 'side'
      ? [withPresence(records, SERIES, 'indicator_id'), 'present / (readings * months)']
      : [
          records,
          `CAST(rank() OVER (PARTITION BY ${SERIES} ORDER BY ${LATEST_FIRST}) = 1 AS INTEGER)`,
        ];
  return `FROM (SELECT *, CASE WHEN NOT (${isOwn}) THEN NULL
    WHEN ${combinedBy('sum')} THEN ${share}
    WHEN ${combinedBy('level')} THEN ${ofLevel}
    WHEN ${combinedBy('mean', 'share')} THEN 1 / count(*) OVER () END AS weight FROM ${source})`;
}
