import { groupingsOf, memberOf, type Query } from 'tessera-esg/registry';
import type { SourceRow, SourceRowPage } from '../../../contract/query';
import { sameMember } from '../../../contract/suggestions';
import type { Actor } from '../../platform/actor';
import type { Services } from '../../platform/services';
import type { Basis } from '../accounting';
import { behind } from './behind';
import { chooseCube } from './facts/choose';
import { listingOfFacts, type Listing } from './facts/listing';
import { likeForLike } from './like-for-like';
import { between, Decimal, emissionsOf, scaled, TONNES } from './plan/conversions';
import { describeKey } from './plan/dimensions';
import { clockOf, planQuery } from './plan/plan';
import type { Clock } from './plan/spans';
import type { Row } from './sql';
import { withReader, type Reader } from './store/reader';
import type { Snapshot } from './store/snapshot';
import { streamRows } from './store/statements';
import { weighed, type Weighing } from './weights';

/** Dimensions that a source row has a field for, or that are not in its file. */
const NOT_LABELS = [
  'kpi',
  'kpiCode',
  'unit',
  'factor',
  'dataSet',
  'source',
  'event',
  'contributor',
  'country',
];

/** With `weighing`, the records of the query's one measure have their weights and its groupings. */
export interface Listed {
  query: Query;
  weighing?: Weighing;
}

/** The records behind a query's measures, whole and as in their files. */
export function pageOfSourceRows(
  services: Services,
  actor: Actor,
  { page, pageSize, ...listed }: Listed & { page: number; pageSize: number },
  signal?: AbortSignal,
): Promise<SourceRowPage> {
  return withReader(services, actor, signal, async (reader) => {
    const clock = clockOf(services, actor, listed.query.timezone);
    const { labels, total, sql, read } = await listingOf(reader, clock, listed);
    const rows = await reader.rows(`${sql} LIMIT ${pageSize} OFFSET ${(page - 1) * pageSize}`);
    return { labels, total, items: read(rows) };
  });
}

/** Hands over all of them, a few at a time. Resolves to the titles of their labels. */
export async function eachSourceRow(
  services: Services,
  actor: Actor,
  listed: Listed,
  signal: AbortSignal | undefined,
  take: (rows: SourceRow[]) => Promise<void>,
): Promise<string[]> {
  const { labels, total, sql, read, shared } = await withReader(services, actor, signal, (reader) =>
    listingOf(reader, clockOf(services, actor, listed.query.timezone), listed),
  );
  let taken = 0;
  const counted = (rows: Row[]): Promise<void> => {
    taken += rows.length;
    return take(read(rows));
  };
  await (shared?.stream(sql, counted, signal) ?? streamRows(services.engine, sql, counted, signal));
  signal?.throwIfAborted();
  // A stream that fails part-way just ends.
  if (taken !== total) throw new Error(`Only ${taken} of ${total} source rows were read.`);
  return labels;
}

async function listingOf(
  ofRecords: Reader,
  clock: Clock,
  { query: asked, weighing }: Listed,
): Promise<Listing & Pick<Snapshot, 'shared'>> {
  const { reader, query } = await chooseCube(ofRecords, asked);
  const { snapshot } = reader;
  const plan = planQuery(await likeForLike(reader, query, clock), snapshot, clock);
  if (snapshot.cube) return listingOfFacts(reader, plan);
  const records = behind(reader, plan);
  const { from, share, basis } = records;

  const grouped = weighing ? groupingsOf(query).map(memberOf) : [];
  const isGrouped = (name: string): boolean =>
    name !== 'kpi' && grouped.some((member) => sameMember(member, `.${name}`));
  const candidates = snapshot.dimensions.filter(
    ({ name }) => !NOT_LABELS.includes(name) || isGrouped(name),
  );
  const counts = candidates.map(({ key }, at) => `count(${key()}) AS n${at}`);
  const [used = {}] = await reader.rows(`SELECT count(*) AS total, ${counts.join(', ')} ${from}`);
  const labels = candidates.filter((_, at) => Number(used[`n${at}`]) > 0);

  // The cells of one wide row differ only in their labels, and pages must not overlap.
  const order = [
    'date',
    'time NULLS FIRST',
    'data_set_id',
    'sheet',
    'source_row',
    'stream',
    'working',
    'value',
  ];
  order.push(...labels.map((_, at) => `k${at}`));
  const sql = `SELECT ${labels.map(({ key }, at) => `${key()} AS k${at}, `).join('')}
       data_set_id, sheet, source_row, date, last_date, time, stream, value, factor, product, working,
       ${share} AS share${weighing ? ', weight' : ''}
     ${weighing ? weighed(records, plan, weighing) : from} ORDER BY ${order.join(', ')}`;
  // A row's own emission factor has no part in a figure of energy or of waste.
  const isOfOther = weighing && plan.measures[0]?.term.source !== 'emissions';
  const hidden = isOfOther ? { factor: null, factorUnit: null, co2e: null } : {};
  const read = (rows: Row[]): SourceRow[] =>
    rows.flatMap((row) => {
      const record = recordOf(row, snapshot, basis);
      const texts = labels.map((dimension, at) => {
        const key = row[`k${at}`];
        return key ? describeKey(dimension, key).label : null;
      });
      return record ? [{ ...record, ...hidden, labels: texts }] : [];
    });
  const { shared } = snapshot;
  return { labels: labels.map(({ title }) => title), sql, read, shared, total: Number(used.total) };
}

function recordOf(
  row: Row,
  { streams, dataSets, ledger }: Snapshot,
  basis?: Basis,
): Omit<SourceRow, 'labels'> | undefined {
  const stream = streams.find(({ id }) => id === Number(row.stream));
  const dataSet = dataSets.find(({ id }) => id === Number(row.data_set_id));
  if (!stream || !dataSet || !row.date) return undefined;
  const working = ledger.workings[Number(row.working) - 1];
  const ofEnergy = working !== undefined && basis === 'energy';
  const emissions: ReturnType<typeof emissionsOf> = working
    ? { column: 'product', scale: between('kgCO2e', TONNES) }
    : emissionsOf(stream);
  const emitted = emissions && !ofEnergy && row[emissions.column];
  const isSpread = stream.indicator.aggregation === 'sum' || Boolean(emitted && basis);
  const factor = ofEnergy ? null : working?.factor;
  return {
    dataSetId: dataSet.id,
    fileName: dataSet.fileName,
    uploadedBy: dataSet.uploadedBy,
    sheet: row.sheet ?? null,
    row: Number(row.source_row),
    date: row.date,
    endDate: stream.period ? (row.last_date ?? null) : null,
    time: row.time ?? null,
    indicator: stream.indicator.name,
    aggregation: stream.indicator.aggregation,
    value: Number(row.value),
    unit: stream.unit,
    factor: factor?.value ?? (row.factor ? Number(row.factor) : null),
    factorUnit: factor ? `kgCO2e/${factor.per}` : stream.factorUnit,
    ...(isSpread && Number(row.share) < 1 && { share: Number(row.share) }),
    ...(row.weight && { weight: Number(row.weight) }),
    ...(ofEnergy && { kwh: Number(row.product) }),
    co2e: emitted ? Number(scaled(Decimal(emitted), emissions.scale).toString()) : null,
  };
}
