import type { Query } from 'tessera-esg/registry';
import type { SourceRow } from '../../../contract/query';
import type { Basis } from '../accounting';
import { behind } from './behind';
import { likeForLike } from './like-for-like';
import { between, Decimal, emissionsOf, scaled, TONNES } from './plan/conversions';
import { describeKey } from './plan/dimensions';
import { planQuery } from './plan/plan';
import type { Clock } from './plan/spans';
import type { Row } from './sql';
import type { Reader } from './store/reader';
import type { Snapshot } from './store/snapshot';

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
];

/** The records behind a query's measures, whole and as in their files. */
export async function sourceRows(
  reader: Reader,
  clock: Clock,
  { query, page, pageSize }: { query: Query; page: number; pageSize: number },
): Promise<{ labels: string[]; items: SourceRow[]; total: number }> {
  const { snapshot } = reader;
  const plan = planQuery(await likeForLike(reader, query, clock), snapshot, clock);
  const { from, share, basis } = behind(reader, plan);

  const candidates = snapshot.dimensions.filter(({ name }) => !NOT_LABELS.includes(name));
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
  const rows = await reader.rows(
    `SELECT ${labels.map(({ key }, at) => `${key()} AS k${at}, `).join('')}
       data_set_id, sheet, source_row, date, last_date, time, stream, value, factor, product, working,
       ${share} AS share
     ${from} ORDER BY ${order.join(', ')} LIMIT ${pageSize} OFFSET ${(page - 1) * pageSize}`,
  );
  const items = rows.flatMap((row) => {
    const record = recordOf(row, snapshot, basis);
    const texts = labels.map((dimension, at) => {
      const key = row[`k${at}`];
      return key ? describeKey(dimension, key).label : null;
    });
    return record ? [{ ...record, labels: texts }] : [];
  });
  return { labels: labels.map(({ title }) => title), items, total: Number(used.total) };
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
    value: Number(row.value),
    unit: stream.unit,
    factor: factor?.value ?? (row.factor ? Number(row.factor) : null),
    factorUnit: factor ? `kgCO2e/${factor.per}` : stream.factorUnit,
    ...(isSpread && Number(row.share) < 1 && { share: Number(row.share) }),
    ...(ofEnergy && { kwh: Number(row.product) }),
    co2e: emitted ? Number(scaled(Decimal(emitted), emissions.scale).toString()) : null,
  };
}
