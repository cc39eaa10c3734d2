import type { Query } from 'tessera-esg/registry';
import type { SourceRow } from '../../../contract/query';
import type { Basis } from '../accounting';
import { recordsFor } from './compute/set-targets';
import { conditionsOf } from './compute/survey';
import { linesOf } from './ledger/lines';
import { likeForLike } from './like-for-like';
import { between, Decimal, emissionsOf, scaled, TONNES } from './plan/conversions';
import { describeKey } from './plan/dimensions';
import { inRange } from './plan/filters';
import { termsOf } from './plan/measures';
import { planQuery, rangeOf, type Plan } from './plan/plan';
import type { Clock } from './plan/spans';
import { allOf, anyOf, inStreams, not, type Row } from './sql';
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

/** The ledger's lines behind the first figure of emissions or energy, and the records behind any others. */
function sourceOf(reader: Reader, plan: Plan): { from: string; basis?: Basis } {
  const taken = plan.measures.slice(0, plan.shown || 1).flatMap((measure) =>
    termsOf(measure).map((term) => ({
      term,
      sql: allOf([
        inStreams(term.streams),
        ...conditionsOf(term),
        ...inRange(term.selection, rangeOf(measure, plan)),
      ]),
    })),
  );
  const fits = (some: typeof taken): string => anyOf(some.map(({ sql }) => sql));
  const basis = taken.find(({ term }) => term.basis)?.term.basis;
  const [only, other] = taken;
  if (only && !other)
    return { from: `FROM ${recordsFor(reader, only.term)} WHERE ${only.sql}`, basis };
  if (!basis) return { from: `FROM ${reader.records} WHERE ${fits(taken)}` };

  const worked = taken.filter(({ term }) => term.basis === basis);
  const streams = [...new Set(worked.flatMap(({ term }) => term.streams))];
  const rest = [fits(taken.filter((one) => !worked.includes(one))), not(inStreams(streams))];
  return {
    from: `FROM (FROM ${linesOf(reader, basis, streams)} WHERE ${fits(worked)}
      UNION ALL BY NAME FROM ${reader.records} WHERE ${allOf(rest)})`,
    basis,
  };
}

/** The records behind a query's measures, whole and as in their files. */
export async function sourceRows(
  reader: Reader,
  clock: Clock,
  { query, page, pageSize }: { query: Query; page: number; pageSize: number },
): Promise<{ labels: string[]; items: SourceRow[]; total: number }> {
  const { snapshot } = reader;
  const plan = planQuery(await likeForLike(reader, query, clock), snapshot, clock);
  const { from, basis } = sourceOf(reader, plan);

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
       data_set_id, sheet, source_row, date, last_date, time, stream, value, factor, product, working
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
    ...(ofEnergy && { kwh: Number(row.product) }),
    co2e: emitted ? Number(scaled(Decimal(emitted), emissions.scale).toString()) : null,
  };
}
