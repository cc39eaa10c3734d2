import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { DuckDBInstance } from '@duckdb/node-api';

/** The peer's generator is run from beside the project, and is no part of it. */
const PEERS = path.resolve('../shared/peer/make-records.mjs');
export const hasPeer = existsSync(PEERS);

export async function withDuckDb(work) {
  const instance = await DuckDBInstance.create(':memory:');
  const connection = await instance.connect();
  try {
    return await work(async (sql) => (await connection.runAndReadAll(sql)).getRowsJson());
  } finally {
    connection.closeSync();
    instance.closeSync();
  }
}

/** Segment, sector, category, unit, a made-up factor, and two sub-categories. Each makes five indicators. */
const KINDS = `VALUES
  (0, 'environment', 'energy', 'consumption', 'kWh', 0.21, ['Process', 'Offices']),
  (1, 'environment', 'water', 'consumption', 'm3', 0.3, ['Process', 'Washrooms']),
  (2, 'environment', 'waste', 'disposal', 't', 120, ['Recycled', 'Buried']),
  (3, 'environment', 'fleet', 'consumption', 'l', 2.5, ['Vans', 'Lorries']),
  (4, 'environment', 'travel', 'emission', 'pkm', 0.1, ['Near', 'Far']),
  (5, 'social', 'community', 'donation', 'kg', NULL, ['Food', 'Goods'])`;
const DAYS = 1795;
/** 30 indicators × 2 sub-categories × 10 departments × 200 locations. A prime stride visits each once. */
const SERIES = 120_000;

/** The same number of rows always gives the same file. */
export async function writeRecords(file, rows, fromPeer) {
  if (fromPeer)
    return void (await promisify(execFile)(process.execPath, [PEERS, String(rows), file]));
  await withDuckDb((run) =>
    run(`COPY (
      SELECT segment AS Segment, DATE '2022-01-01' + CAST(n * ${DAYS} // ${rows} AS INTEGER) AS Date,
        sector AS Sector, concat(sector, ' ', series // 6 % 5 + 1) AS Indicator, NULL AS Indicator_Code,
        category AS Category, parts[series // 30 % 2 + 1] AS Sub_Category,
        concat('Company ', series // 600 % 5 + 1) AS Company,
        concat('Department ', series // 60 % 10 + 1) AS Department,
        concat('Site ', series // 600 + 1) AS Location, 'number' AS Data_Type, unit AS Data_Unit,
        (n * 48271 % 2147483647 % 50000 + 1) * 0.01 AS Data,
        NULL AS Comparison_Data, NULL AS Comparison_Data_Set, NULL AS Comparison_Data_Set_Code,
        NULL AS Emission_Factor_Aggregated_Id, factor AS Emission_Factor,
        CASE WHEN factor IS NOT NULL THEN 'kgCO2e/' || unit END AS Emission_Factor_Unit
      FROM (SELECT range AS n, range * 7919 % ${SERIES} AS series FROM range(${rows}))
      JOIN (${KINDS}) AS kinds(kind, segment, sector, category, unit, factor, parts) ON kind = series % 6
      ORDER BY n) TO '${file}'`),
  );
}

/** What an import is held against: DuckDB alone, turning the file into Parquet. */
export function timeBareCopy(file) {
  return withDuckDb(async (run) => {
    const started = performance.now();
    await run(`COPY (FROM read_csv('${file}')) TO '${file}.parquet'`);
    return performance.now() - started;
  });
}
