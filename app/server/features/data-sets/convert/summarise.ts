import type { DuckDBConnection } from '@duckdb/node-api';
import type { PlaceKind } from '../../../../contract/catalogue';
import type { ColumnMapping } from '../../../../contract/data-set-mapping';
import { readingSchema, type Reading } from '../../../../contract/data-set-preview';
import { Refusal } from '../../../platform/errors';
import { findRatios } from '../guess/find-ratios';
import { findWholes } from '../guess/find-wholes';
import { sqlText } from './staged-file';

/** The names that the records use, for the catalogue to register. */
export type Names = Record<PlaceKind | 'attributes', string[]>;

const summarySchema = readingSchema.pick(['records', 'from', 'to', 'totals', 'sample']);
export type Summary = Pick<Reading, 'records' | 'from' | 'to' | 'totals' | 'sample'>;

const MAX_INDICATORS = 2000;
const SAMPLE_RECORDS = 8;
const RECORDS_COMPARED = 2000;
const DATES_COMPARED = 24;

export async function summarise(
  duckdb: DuckDBConnection,
  parquet: string,
  inPoints: Set<string>,
  columns: ColumnMapping[],
): Promise<{ summary: Summary; names: Names }> {
  const select = async (sql: string): Promise<Record<string, unknown>[]> =>
    (await duckdb.runAndReadAll(sql)).getRowObjectsJson();
  const distinct = async (expression: string): Promise<string[]> => {
    const rows = await select(`
      SELECT DISTINCT name FROM (SELECT ${expression} AS name FROM activity)
      WHERE name IS NOT NULL ORDER BY name`);
    return rows.map(({ name }) => String(name));
  };
  await duckdb.run(`CREATE VIEW activity AS FROM read_parquet(${sqlText(parquet)})`);

  const totals = await select(`
    WITH readings AS NOT MATERIALIZED (
      SELECT indicator, unit, value,
        coalesce(end_date, date) + coalesce(time, TIME '00:00') AS moment,
        hash(indicator, company, department, location, segment, sector, category, sub_category,
          scope, gender, supplier, attributes) AS series
      FROM activity
    ),
    latest AS (SELECT series, max(moment) AS moment FROM readings GROUP BY series),
    levels AS (
      SELECT indicator, unit, sum(value)::DOUBLE AS level
      FROM readings JOIN latest USING (series, moment) GROUP BY ALL
    ),
    sums AS (
      SELECT indicator, unit, count(*) AS rows, sum(value)::VARCHAR AS sum,
        median(value::DOUBLE) AS median, min(value)::DOUBLE AS min, max(value)::DOUBLE AS max,
        max(data_type) AS "dataType", min(indicator_code) AS code,
        bool_and(factor IS NOT NULL OR factor_id IS NOT NULL) AS factored
      FROM activity GROUP BY indicator, unit
    )
    SELECT sums.*, coalesce(level, 0) AS level FROM sums LEFT JOIN levels
      ON sums.indicator = levels.indicator AND sums.unit IS NOT DISTINCT FROM levels.unit
    ORDER BY sums.indicator, sums.unit LIMIT ${MAX_INDICATORS + 1}`);
  if (totals.length > MAX_INDICATORS) {
    throw new Refusal(
      `The file names more than ${MAX_INDICATORS} indicators. An indicator is a kind of figure, such as Electricity.`,
    );
  }
  const [span] = await select(`
    SELECT count(*) AS records, min(date) AS "from", max(coalesce(end_date, date)) AS "to"
    FROM activity`);
  const sample = await select(`
    SELECT source_row AS row, date, end_date AS "endDate", time, indicator, location,
      value::DOUBLE AS value, unit
    FROM activity LIMIT ${SAMPLE_RECORDS}`);

  const opening = await select(`
    SELECT concat(source_row, ' ', date) AS row, indicator, value::DOUBLE AS value
    FROM activity LIMIT ${RECORDS_COMPARED}`);
  const ratios = findRatios(
    opening.map(({ row, indicator, value }) => [String(row), String(indicator), Number(value)]),
    new Set(totals.filter(({ unit }) => unit === '%').map(({ indicator }) => String(indicator))),
  );
  const dated = await select(`
    SELECT date, indicator, coalesce(unit, '') AS unit, sum(value)::DOUBLE AS value
    FROM activity
    WHERE date IN (SELECT DISTINCT date FROM activity ORDER BY date LIMIT ${DATES_COMPARED})
    GROUP BY date, indicator, activity.unit ORDER BY min(source_row), indicator, date`);
  const wholes = findWholes(
    columns,
    dated.map(({ date, indicator, unit, value }) => ({
      date: String(date),
      indicator: String(indicator),
      unit: String(unit),
      value: Number(value),
    })),
  );
  const described = totals.map((total) => ({
    ...total,
    // As queries give it: halfway between two doubles is not quite halfway.
    median: Number(Number(total.median).toPrecision(15)),
    inPoints: inPoints.has(String(total.indicator)),
    factored: total.factored || undefined,
    sides: ratios.get(String(total.indicator)) ?? [],
    partOf: wholes.get(String(total.indicator)),
  }));

  return {
    summary: summarySchema.cast({ ...span, totals: described, sample }),
    names: {
      company: await distinct('company'),
      department: await distinct('department'),
      location: await distinct('location'),
      attributes: await distinct('unnest(map_keys(attributes))'),
    },
  };
}
