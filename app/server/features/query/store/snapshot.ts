import type { Indicator } from '../../../../contract/catalogue';
import type { Scope } from '../../../platform/database';
import type { FactCube } from '../../../platform/facts';
import type { Services } from '../../../platform/services';
import { account, type Accounts, type Policy } from '../../accounting';
import { loadBook } from '../../carbon-book';
import {
  keptIds,
  loadAttributes,
  loadIndicators,
  loadNaming,
  loadPlaces,
  loadTargets,
  type Attribute,
  type Naming,
  type Place,
} from '../../catalogue';
import { confirmedDataSets, setAsideDataSets, type ConfirmedDataSet } from '../../data-sets';
import { activitiesOf, type Activities } from '../ledger/activities';
import { syncLedger, type Ledger } from '../ledger/ledger';
import { policyOf } from '../ledger/policy';
import { countryDimension, dimensionsOf, type Dimension } from '../plan/dimensions';
import type { MeasureMember } from '../plan/measures';
import type { Row } from '../sql';
import { shareRecords } from '../trino/share';
import type { SharedTables } from '../trino/tables';
import { syncRollUps } from './roll-ups';
import { readRows } from './statements';
import type { RollUps } from './summaries';
import { syncSuppliers } from './suppliers';
import { syncRecords } from './tables';
import { syncTargets } from './targets';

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
  /** Whether the catalogue has a target for it. */
  targeted?: boolean;
  /** How a stream of facts adds up, in place of what its indicator says. */
  method?: 'sum' | 'standing' | 'weighted' | 'distinct';
}

/** An organisation's names and meanings at one data version. Its records are in the engine. */
export interface Names {
  dataSets: ConfirmedDataSet[];
  indicators: Indicator[];
  places: Place[];
  attributes: Attribute[];
  aliases: Naming['aliases'];
  /** By the id of an indicator that was merged, the one that was kept. */
  keptIndicators: Map<number, number>;
  /** By the id of a data set that no longer counts, the one that replaced it, or else its own. */
  successors: Map<string, number>;
  streams: Stream[];
  dimensions: Dimension[];
}

export interface Snapshot extends Names {
  policy: Policy;
  activities: Activities;
  accounts: Accounts;
  ledger: Ledger;
  /** Those of all the records. A reader has its own. */
  rollUps?: RollUps;
  /** Set where Trino has the records, and the engine has none. */
  shared?: SharedTables;
  /** Set where the streams and dimensions are those of a cube of facts. */
  cube?: FactCube & { members: Map<string, MeasureMember> };
}

/** Brings the engine's records up to date, and resolves to their streams. */
async function loadRecords(
  { engine, blobs }: Services,
  scope: Scope,
  dataSets: ConfirmedDataSet[],
  naming: Naming,
): Promise<Row[]> {
  const files = await Promise.all(
    dataSets.map(async (one) => ({ ...one, path: await blobs.localPath(scope, one.activityBlob) })),
  );
  await syncRecords(engine, scope.organisationId, files, naming);
  await syncSuppliers(engine, scope);
  return readRows(
    engine,
    `SELECT * FROM streams WHERE organisation_id = ${scope.organisationId} ORDER BY id`,
  );
}

export async function takeSnapshot(services: Services, scope: Scope): Promise<Snapshot> {
  const { engine, trino, config } = services;
  // The data sets come first, so that every name in them is among those read afterwards.
  const dataSets = await confirmedDataSets(scope);
  const setAside = await setAsideDataSets(scope);
  const successors = new Map(setAside.map(({ id, successor }) => [String(id), successor ?? id]));
  const naming = await loadNaming(scope);
  const keptIndicators = await keptIds(scope, 'indicator');
  const indicators = await loadIndicators(scope);
  const [places, attributes] = [await loadPlaces(scope), await loadAttributes(scope)];

  const inTrino = trino && (await shareRecords(services, trino, scope, { dataSets, naming }));
  const rows = inTrino?.streams ?? (await loadRecords(services, scope, dataSets, naming));
  const rollUps = {
    organisationId: scope.organisationId,
    dataSets: dataSets.map(({ id }) => id),
    rolledUp: config.rollUps && !trino ? await syncRollUps(engine, scope.organisationId) : [],
    conditions: [],
  };

  const byId = new Map(indicators.map((indicator) => [indicator.id, indicator]));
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
  const targeted = await syncTargets(
    engine,
    scope.organisationId,
    streams,
    await loadTargets(scope),
  );
  for (const stream of streams) stream.targeted = targeted.has(stream.id);
  const { aliases } = naming;
  const names = {
    dataSets,
    successors,
    indicators,
    keptIndicators,
    places,
    attributes,
    aliases,
    streams,
  };
  const policy = await policyOf(scope, (await loadBook(scope)).book);
  const activities = await activitiesOf(
    {
      names: { ...names, dimensions: dimensionsOf(names, []) },
      records: `(FROM records WHERE organisation_id = ${scope.organisationId})`,
      rollUps,
      rows: (sql) => inTrino?.rows(sql) ?? readRows(engine, sql),
    },
    policy,
  );
  const accounts = await account(activities, policy);
  const ledger = await syncLedger(engine, scope.organisationId, activities, accounts, policy);
  const dimensions = [...dimensionsOf(names, ledger.workings), countryDimension(policy.book)];
  const shared = await inTrino?.withLedger(ledger.edition);
  return { ...names, dimensions, policy, activities, accounts, ledger, rollUps, shared };
}
