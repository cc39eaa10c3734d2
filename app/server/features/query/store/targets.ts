import type { Engine } from '../../../platform/engine';
import type { StoredTarget } from '../../catalogue';
import { between, Decimal, kindOf, scaled } from '../plan/conversions';
import { text } from '../sql';
import type { Stream } from './snapshot';
import { runTogether } from './statements';

/** Amounts are whole numbers of this, so that a year's parts add up to exactly its target. */
export const SMALLEST_AMOUNT = '0.0000000001';

/** A target as this stream's records would state it, if their units are of its kind. */
function inTermsOf(stream: Stream, { value, unit }: StoredTarget): string | undefined {
  const { aggregation, percentScale } = stream.indicator;
  const isShare = aggregation === 'share';
  if (!isShare && unit !== null && kindOf(unit) !== kindOf(stream.unit)) return undefined;
  const isFraction = isShare || (stream.unit === '%' && percentScale === 'fraction');
  const from = unit ?? stream.indicator.unit;
  const amount = scaled(Decimal(value), isFraction ? ['1', '100'] : between(from, stream.unit));
  return amount.div(SMALLEST_AMOUNT).toFixed(0);
}

/** Copies the catalogue's targets into the engine, and resolves to the streams that have any. */
export async function syncTargets(
  engine: Engine,
  organisationId: number,
  streams: Stream[],
  targets: StoredTarget[],
): Promise<Set<number>> {
  const targeted = new Set<number>();
  const rows = streams.flatMap((stream) =>
    targets.flatMap((target) => {
      const amount = target.indicator_id === stream.indicator.id && inTermsOf(stream, target);
      if (!amount) return [];
      targeted.add(stream.id);
      const firstMonth = target.year * 12 + target.first_month - 1;
      return `(${[organisationId, stream.id, target.location_id ?? 0, firstMonth, text(amount)].join()})`;
    }),
  );
  await runTogether(engine, [
    `DELETE FROM targets WHERE organisation_id = ${organisationId}`,
    ...(rows.length > 0 ? [`INSERT INTO targets VALUES ${rows.join()}`] : []),
  ]);
  return targeted;
}
