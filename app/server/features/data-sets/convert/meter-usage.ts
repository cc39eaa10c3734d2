import { rename } from 'node:fs/promises';
import type { DuckDBConnection } from '@duckdb/node-api';
import { formatNumber } from 'tessera-esg/registry';
import { closingSchema, type Closing } from '../../../../contract/data-set-preview';
import { sqlText } from './staged-file';

/** Marks a staged record as a meter's reading, which never reaches an activity file. */
export const READING = 'reading';

export interface MeterUsage {
  closings: Closing[];
  doubts: string[];
}

const MOST_METERS = 20_000;
const MOST_DOUBTS = 10;

const METER = `md5(lower(to_json([indicator, unit, company, department, location, category,
  sub_category, supplier, list_sort(map_values(attributes))::VARCHAR])::VARCHAR))`;

/**
 * When a reading was taken. One without a time closes its day or period, unless the meters are
 * mostly read on the first of the month, when it opens the day.
 */
const MOMENT = `CASE WHEN time IS NOT NULL THEN date + time
  WHEN end_date IS NULL AND (SELECT avg((day(date) = 1)::INTEGER) > 0.5 FROM readings) THEN date::TIMESTAMP
  ELSE (coalesce(end_date, date) + 1)::TIMESTAMP END`;

/**
 * Rewrites the activity file with each meter's readings turned into the usage between them.
 * `earlier` holds the last readings of confirmed files, which a meter's first one here follows.
 */
export async function readingsToUsage(
  duckdb: DuckDBConnection,
  parquet: string,
  earlier: Closing[],
): Promise<MeterUsage> {
  const select = async (sql: string): Promise<Record<string, unknown>[]> =>
    (await duckdb.runAndReadAll(sql)).getRowObjectsJson();
  const list = (key: keyof Closing, type: string): string =>
    `unnest([${earlier.map((each) => sqlText(each[key])).join(', ')}]::${type}[]) AS ${key}`;
  const source = `read_parquet(${sqlText(parquet)}, file_row_number = true)`;
  await duckdb.run(`
    CREATE VIEW readings AS FROM ${source} WHERE method = '${READING}';
    CREATE TABLE taken AS SELECT *, ${METER} AS meter, ${MOMENT} AS moment FROM readings;
    CREATE TABLE steps AS
    WITH openings AS (
      SELECT meter, max(moment) AS moment, arg_max(value, moment) AS value
      FROM (SELECT ${list('meter', 'VARCHAR')}, ${list('moment', 'TIMESTAMP')},
        ${list('value', 'DECIMAL(28,10)')})
      JOIN (SELECT meter, min(moment) AS first FROM taken GROUP BY meter) USING (meter)
      WHERE moment < first GROUP BY meter
    )
    SELECT *, lag(value) OVER each AS before, lag(moment) OVER each AS since
    FROM (FROM taken UNION ALL BY NAME FROM openings)
    WINDOW each AS (PARTITION BY meter ORDER BY moment, value)
    QUALIFY file_row_number IS NOT NULL`);

  const lastDay = `(moment - INTERVAL 1 SECOND)::DATE`;
  const withinDay = `time IS NOT NULL AND moment - since <= INTERVAL 1 DAY`;
  await duckdb.run(`
    COPY (
      SELECT * EXCLUDE (file_row_number) FROM (
        FROM ${source} WHERE method IS DISTINCT FROM '${READING}'
        UNION ALL BY NAME
        SELECT * EXCLUDE (meter, moment, before, since) REPLACE (
          (value - before)::DECIMAL(28,10) AS value, 'metered' AS method,
          least(since::DATE, ${lastDay}) AS date,
          CASE WHEN NOT (${withinDay}) AND ${lastDay} > since::DATE THEN ${lastDay} END AS end_date,
          CASE WHEN ${withinDay} THEN since::TIME END AS time)
        FROM steps WHERE value >= before
      ) ORDER BY file_row_number
    ) TO ${sqlText(`${parquet}.usage`)} (FORMAT parquet)`);
  await rename(`${parquet}.usage`, parquet);

  const falls = await select(`
    SELECT source_row, value::DOUBLE AS value, before::DOUBLE AS before FROM steps
    WHERE value < before ORDER BY file_row_number LIMIT ${MOST_DOUBTS}`);
  const closings = await select(`
    SELECT meter, max(moment)::VARCHAR AS moment, arg_max(value, moment)::VARCHAR AS value
    FROM taken GROUP BY meter ORDER BY meter LIMIT ${MOST_METERS}`);
  const [opening] = await select(`
    SELECT count(*) AS count, min(source_row) AS row FROM steps WHERE before IS NULL`);
  const firsts = Number(opening?.count);
  return {
    closings: closings.map((each) => closingSchema.cast(each)),
    doubts: [
      ...falls.map(
        ({ source_row, value, before }) =>
          `The meter goes back from ${formatNumber(Number(before))} to ${formatNumber(Number(value))} in row ${source_row}, so no usage is counted up to that reading. Correct one of the two, unless the meter was changed or rolled over.`,
      ),
      ...(firsts > 0
        ? [
            `Usage is the rise from one meter reading to the next. ${firsts === 1 ? 'The reading' : `The ${formatNumber(firsts)} readings starting`} in row ${opening?.row} ${firsts === 1 ? 'has' : 'have'} none before, and only set${firsts === 1 ? 's' : ''} the start.`,
          ]
        : []),
    ],
  };
}
