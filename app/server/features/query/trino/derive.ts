import { randomUUID } from 'node:crypto';
import { mkdir, rm } from 'node:fs/promises';
import path from 'node:path';
import type { Scope } from '../../../platform/database';
import { digestOf } from '../../../platform/digest';
import type { Services } from '../../../platform/services';
import type { Naming } from '../../catalogue';
import { activityIn, withIds, type ConfirmedDataSet } from '../../data-sets';
import { literal, text } from '../sql';
import { readRows } from '../store/statements';
import type { MarkOf } from '../store/suppliers';
import { activityOf, recordsOf, STREAM_KEY } from '../store/tables';
import type { DerivedFiles, TableName } from './derived-files';
import { ORDINAL } from './dialect';
import { storedColumns, type Layout } from './layout';
import { numberStreams, streamsSql } from './streams';

/** What deriving an organisation's files takes. DuckDB does the work, and keeps none of the records. */
export interface Workshop {
  services: Services;
  scope: Scope;
  layout: Layout;
  files: DerivedFiles;
}

const digest = (...parts: unknown[]): string => digestOf(JSON.stringify(parts));

/** Lends a Parquet file of a query's rows. */
async function withFile<T>(
  { services, layout }: Workshop,
  table: TableName,
  rows: string,
  work: (file: string) => Promise<T>,
): Promise<T> {
  // The engine may write nowhere else.
  const file = path.join(services.config.dataDir, 'cache', `${randomUUID()}.parquet`);
  await mkdir(path.dirname(file), { recursive: true });
  try {
    const select = `SELECT ${storedColumns(layout[table])} FROM (${rows})`;
    await readRows(services.engine, `COPY (${select}) TO ${text(file)} (FORMAT parquet)`);
    return await work(file);
  } finally {
    await rm(file, { force: true });
  }
}

function withMarks(records: string, suppliers: string[], markOf: MarkOf): string {
  const known = suppliers.filter((spelling) => markOf(spelling).id !== null);
  if (known.length === 0) return records;
  const marks = known.map((spelling) => {
    const { id, name } = markOf(spelling);
    return `(${[spelling, id, name].map(literal).join()})`;
  });
  return `SELECT * REPLACE (meant.id AS known_supplier, meant.name AS known_as) FROM (${records})
    LEFT JOIN (VALUES ${marks.join()}) AS meant (spelling, id, name) ON supplier = spelling`;
}

/** The name of the file with a data set's records, which is made if no server has made it yet. */
export async function deriveRecords(
  workshop: Workshop,
  dataSet: ConfirmedDataSet,
  naming: Naming,
  markOf: MarkOf,
): Promise<string> {
  const { services, scope, layout, files } = workshop;
  const { id, activityBlob, dropped } = dataSet;
  const method = [layout.records, recordsOf(0, 0, '', '')];
  const source = digest(method, id, activityBlob, dropped, naming.edition);
  const recipeWith = (suppliers: string[]): string => digest(source, suppliers.map(markOf));
  const noted = await files.suppliersOf(source);
  const found = noted && files.find(recipeWith(noted));
  if (found) return found;

  const stored = { ...dataSet, path: await services.blobs.localPath(scope, activityBlob) };
  const activity = withIds(activityIn(stored), naming);
  const distinct = (columns: string): ReturnType<typeof readRows> =>
    readRows(
      services.engine,
      `SELECT DISTINCT ${columns} FROM ${activityOf(activity)} ORDER BY ALL`,
    );
  const streams = await numberStreams(scope, await distinct(STREAM_KEY.join()));
  const suppliers = (await distinct('supplier')).flatMap(({ supplier }) => supplier ?? []);
  const names = layout.records.flatMap(({ name }) => (name === ORDINAL ? [] : `"${name}"`));
  const records = `SELECT *, ${id} * ${2 ** 32} + row_number() OVER () AS ${ORDINAL}
    FROM (${recordsOf(scope.organisationId, id, activity, streamsSql(streams))}) AS records (${names.join()})`;
  return withFile(workshop, 'records', withMarks(records, suppliers, markOf), (file) =>
    files.add('records', file, { recipe: recipeWith(suppliers), source, suppliers }),
  );
}

/** The files with these rows of one of the engine's small tables: one, or none for no rows. */
export function deriveCopy(
  workshop: Workshop,
  table: TableName,
  condition: string,
): Promise<string[]> {
  const { services, scope, layout, files } = workshop;
  const rows = `FROM ${table} WHERE organisation_id = ${scope.organisationId} AND ${condition}`;
  return withFile(workshop, table, rows, async (file) => {
    const [{ content } = {}] = await readRows(
      services.engine,
      `SELECT sha256(string_agg(line ORDER BY line)) AS content
       FROM (SELECT CAST(copied AS VARCHAR) AS line FROM read_parquet(${text(file)}, hive_partitioning = false) AS copied)`,
    );
    if (!content) return [];
    const recipe = digest(table, layout[table], content);
    return [files.find(recipe) ?? (await files.add(table, file, { recipe }))];
  });
}
