import { createHash } from 'node:crypto';
import { NAMED_KINDS, PLACE_KINDS } from '../../../../contract/catalogue';
import { ACTIVITY_COLUMNS } from '../../../platform/activity';
import type { Engine } from '../../../platform/engine';
import type { Naming } from '../../catalogue';
import { activityIn, withIds, type ConfirmedDataSet } from '../../data-sets';
import { text } from '../sql';
import { ROLL_UP_TABLES } from './roll-ups';
import { readRows, runTogether } from './statements';

const COPIED = [
  'sheet',
  'source_row',
  'date',
  'time',
  'segment',
  'sector',
  'indicator_code',
  'category',
  'sub_category',
  'value',
  'comparison_value',
  'comparison_set',
  'factor',
  'scope',
  'target',
  'gender',
  'method',
  'supplier',
  'event',
  'attributes',
] as const;

/** What the records of a stream have in common: all that decides how they are read and added. */
export const STREAM_KEY = ['indicator_id', 'unit', 'factor_unit', 'comparison_set', 'period'];

const TABLES = {
  loaded: 'organisation_id INTEGER, data_set_id INTEGER, rules VARCHAR',
  targets: `organisation_id INTEGER, stream INTEGER, place INTEGER, first_month INTEGER,
    annual HUGEINT`,
  treatments: `organisation_id INTEGER, edition INTEGER, basis TINYINT, activity_key UBIGINT,
    rule INTEGER, site INTEGER, party UBIGINT, since INTEGER, till INTEGER, moved_since INTEGER, moved_till INTEGER,
    portion DECIMAL(38,16), rate DECIMAL(38,16), of_product BOOLEAN, line_scope TINYINT,
    line_working INTEGER`,
  facts: `organisation_id INTEGER, cube_name VARCHAR, edition BIGINT, stream INTEGER, date DATE,
    last_date DATE, ongoing BOOLEAN, value DECIMAL(28,10), weight DECIMAL(18,6), who VARCHAR,
    known_supplier INTEGER, ${PLACE_KINDS.map((kind) => `${kind}_id INTEGER`).join(', ')}, labels VARCHAR[]`,
  streams: `organisation_id INTEGER, id INTEGER, indicator_id INTEGER, unit VARCHAR,
    factor_unit VARCHAR, comparison_set VARCHAR, period BOOLEAN`,
  records: `organisation_id INTEGER, data_set_id INTEGER, stream INTEGER,
    ${NAMED_KINDS.map((kind) => `${kind}_id INTEGER`).join(', ')},
    last_date DATE, month_number INTEGER, product DECIMAL(38,16),
    named_factor VARCHAR, activity_key UBIGINT, working INTEGER,
    known_supplier INTEGER, known_as VARCHAR,
    ${COPIED.map((name) => `"${name}" ${ACTIVITY_COLUMNS[name]}`).join(', ')}`,
};

/** Value × factor. Its unit is converted at query time, when the indicator's unit is known. */
const PRODUCT = `CASE WHEN abs(CAST(value AS DOUBLE) * CAST(factor AS DOUBLE)) < 1e15
  THEN CAST(CAST(value AS DECIMAL(38,10)) * factor AS DECIMAL(38,16))
  ELSE TRY_CAST(CAST(value AS DOUBLE) * CAST(factor AS DOUBLE) AS DECIMAL(38,16)) END`;

const NAMED_FACTOR = 'CASE WHEN factor IS NULL THEN factor_id END';
const ACTIVITY_KEY = `hash(concat_ws('|', known.id, 'm', method, 's', scope, 'f', ${NAMED_FACTOR}))`;

/** Makes the tables, afresh if another version of the program laid them out differently. */
export async function prepareTables(engine: Engine): Promise<void> {
  const layout = digest([TABLES, ROLL_UP_TABLES, loadStatements(0, 0, '')]);
  await runTogether(engine, ['CREATE TABLE IF NOT EXISTS layout (hash VARCHAR)']);
  const [found] = await readRows(engine, 'SELECT hash FROM layout');
  if (found?.hash === layout) return;
  await runTogether(engine, [
    ...Object.entries(TABLES).map(
      ([name, columns]) => `CREATE OR REPLACE TABLE ${name} (${columns})`,
    ),
    ...ROLL_UP_TABLES,
    `CREATE OR REPLACE TABLE layout AS SELECT ${text(layout)} AS hash`,
  ]);
}

const digest = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex');

/** Brings an organisation's records in line with its confirmed data sets, each one whole or not at all. */
export async function syncRecords(
  engine: Engine,
  organisationId: number,
  dataSets: (ConfirmedDataSet & { path: string })[],
  naming: Naming,
): Promise<void> {
  const owned = `organisation_id = ${organisationId}`;
  const rows = await readRows(engine, `SELECT * FROM loaded WHERE ${owned}`);
  const loaded = new Map(rows.map(({ data_set_id, rules }) => [Number(data_set_id), rules]));
  const removal = (id: number): string[] =>
    ['records', 'loaded'].map(
      (table) => `DELETE FROM ${table} WHERE ${owned} AND data_set_id = ${id}`,
    );
  for (const id of loaded.keys()) {
    if (!dataSets.some((dataSet) => dataSet.id === id)) await runTogether(engine, removal(id));
  }
  for (const dataSet of dataSets) {
    const { id, activityBlob, dropped } = dataSet;
    const rules = digest([activityBlob, dropped, naming.edition]);
    if (loaded.get(id) === rules) continue;
    await runTogether(engine, [
      ...(loaded.has(id) ? removal(id) : []),
      ...loadStatements(organisationId, id, withIds(activityIn(dataSet), naming)),
      `INSERT INTO loaded VALUES (${organisationId}, ${id}, ${text(rules)})`,
    ]);
  }
}

/** The activity that counts, with the columns of `STREAM_KEY`. */
export const activityOf = (source: string): string =>
  `(SELECT * REPLACE (CASE WHEN factor IS NOT NULL THEN factor_unit END AS factor_unit),
      coalesce(end_date > date, false) AS period
    FROM (${source}) WHERE NOT dropped) AS activity`;

/** Selects the columns of `records`, in order. `streams` is a subquery that has all of theirs. */
export function recordsOf(
  organisationId: number,
  dataSetId: number,
  source: string,
  streams: string,
): string {
  const sameStream = STREAM_KEY.map(
    (name) => `activity.${name} IS NOT DISTINCT FROM known.${name}`,
  );
  return `SELECT ${organisationId}, ${dataSetId}, known.id,
       ${NAMED_KINDS.map((kind) => `activity.${kind}_id`).join(', ')},
       greatest(date, end_date), year(date) * 12 + month(date) - 1, ${PRODUCT},
       ${NAMED_FACTOR}, ${ACTIVITY_KEY}, NULL, NULL, NULL,
       ${COPIED.map((name) => `activity."${name}"`).join(', ')}
     FROM ${activityOf(source)} JOIN ${streams} AS known ON ${sameStream.join(' AND ')}`;
}

function loadStatements(organisationId: number, dataSetId: number, source: string): string[] {
  const known = `streams WHERE organisation_id = ${organisationId}`;
  const key = STREAM_KEY.join(', ');
  return [
    `INSERT INTO streams
     SELECT ${organisationId}, (SELECT count(*) FROM ${known}) + row_number() OVER (ORDER BY ${key}), ${key}
     FROM (SELECT ${key} FROM ${activityOf(source)} EXCEPT SELECT ${key} FROM ${known})`,
    `INSERT INTO records ${recordsOf(organisationId, dataSetId, source, `(FROM ${known})`)}`,
  ];
}
