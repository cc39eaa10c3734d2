import type { Indicator } from '../../../../contract/catalogue';
import type { Scope } from '../../../platform/database';
import type { Services } from '../../../platform/services';
import {
  loadAliases,
  loadAttributes,
  loadIndicators,
  loadPlaces,
  type Attribute,
  type Place,
} from '../../catalogue';
import { confirmedDataSets, type ConfirmedDataSet } from '../../data-sets';
import { dimensionsOf, type Dimension } from '../plan/dimensions';
import { readRows } from './statements';
import { syncRecords, type Aliases } from './tables';

/**
 * Records that are read alike. There are few streams, so what they mean is worked out here and
 * handed to the engine as a list of ids.
 */
export interface Stream {
  id: number;
  indicator: Indicator;
  /** The records' own unit, or else their indicator's. */
  unit: string | null;
  /** Null for records without a factor. */
  factorUnit: string | null;
  comparisonSet: string | null;
  /** Whether the records cover more than a day. */
  period: boolean;
}

/** An organisation's names and meanings at one data version. Its records are in the engine. */
export interface Snapshot {
  dataSets: ConfirmedDataSet[];
  indicators: Indicator[];
  places: Place[];
  attributes: Attribute[];
  aliases: Aliases;
  streams: Stream[];
  dimensions: Dimension[];
}

export async function takeSnapshot({ engine, blobs }: Services, scope: Scope): Promise<Snapshot> {
  // The data sets come first, so that every name in them is among those read afterwards.
  const dataSets = await confirmedDataSets(scope);
  const aliases = {
    indicator: await loadAliases(scope, 'indicator'),
    company: await loadAliases(scope, 'company'),
    department: await loadAliases(scope, 'department'),
    location: await loadAliases(scope, 'location'),
  };
  const indicators = await loadIndicators(scope);
  const [places, attributes] = [await loadPlaces(scope), await loadAttributes(scope)];

  const files = await Promise.all(
    dataSets.map(async (one) => ({ ...one, file: await blobs.localPath(scope, one.activityBlob) })),
  );
  await syncRecords(engine, scope.organisationId, files, aliases);

  const byId = new Map(indicators.map((indicator) => [indicator.id, indicator]));
  const rows = await readRows(
    engine,
    `SELECT * FROM streams WHERE organisation_id = ${scope.organisationId} ORDER BY id`,
  );
  const streams = rows.flatMap((row): Stream[] => {
    const indicator = byId.get(Number(row.indicator_id));
    if (!indicator) return [];
    return [
      {
        id: Number(row.id),
        indicator,
        unit: row.unit ?? indicator.unit,
        factorUnit: row.factor_unit ?? null,
        comparisonSet: row.comparison_set ?? null,
        period: row.period === 'true',
      },
    ];
  });
  const names = { dataSets, indicators, places, attributes, aliases, streams };
  return { ...names, dimensions: dimensionsOf(names) };
}
