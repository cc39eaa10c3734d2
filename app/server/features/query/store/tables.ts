import { createHash } from 'node:crypto';
import { PLACE_KINDS } from '../../../../contract/catalogue';
import { ACTIVITY_COLUMNS } from '../../../platform/activity';
import type { Engine } from '../../../platform/engine';
import type { NamedKind } from '../../catalogue';
import type { ConfirmedDataSet } from '../../data-sets';
import { text } from '../sql';
import { readRows, runTogether } from './statements';

export type Aliases = Record<NamedKind, Map<string, number>>;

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

const NAMED_KINDS: NamedKind[] = ['indicator', ...PLACE_KINDS];

/** What the records of a stream have in common: all that decides how they are read and added. */
const STREAM_KEY = ['indicator_id', 'unit', 'factor_unit', 'comparison_set', 'period'];

const TABLES = {
  loaded: 'organisation_id INTEGER, data_set_id INTEGER, activity_blob VARCHAR',
  streams: `organisation_id INTEGER, id INTEGER, indicator_id INTEGER, unit VARCHAR,
    factor_unit VARCHAR, comparison_set VARCHAR, period BOOLEAN`,
  records: `organisation_id INTEGER, data_set_id INTEGER, stream INTEGER,
    ${NAMED_KINDS.map((kind) => `${kind}_id INTEGER`).join(', ')},
    last_date DATE, month_number INTEGER, product DECIMAL(38,16),
    ${COPIED.map((name) => `"${name}" ${ACTIVITY_COLUMNS[name]}`).join(', ')}`,
};

/** Value × factor. Its unit is converted at query time, when the indicator's unit is known. */
const PRODUCT = `CASE WHEN abs(CAST(value AS DOUBLE) * CAST(factor AS DOUBLE)) < 1e15
  THEN CAST(CAST(value AS DECIMAL(38,10)) * factor AS DECIMAL(38,16))
  ELSE TRY_CAST(CAST(value AS DOUBLE) * CAST(factor AS DOUBLE) AS DECIMAL(38,16)) END`;

/** Makes the tables, afresh if another version of the program laid them out differently. */
export async function prepareTables(engine: Engine): Promise<void> {
  const noAliases = new Map<string, number>();
  const recipe = loadStatements(0, 0, '', () => noAliases);
  const layout = createHash('sha256')
    .update(JSON.stringify([TABLES, recipe]))
    .digest('hex');
  await runTogether(engine, ['CREATE TABLE IF NOT EXISTS layout (hash VARCHAR)']);
  const [found] = await readRows(engine, 'SELECT hash FROM layout');
  if (found?.hash === layout) return;
  await runTogether(engine, [
    ...Object.entries(TABLES).map(
      ([name, columns]) => `CREATE OR REPLACE TABLE ${name} (${columns})`,
    ),
    `CREATE OR REPLACE TABLE layout AS SELECT ${text(layout)} AS hash`,
  ]);
}

/** Brings an organisation's records in line with its confirmed data sets, each one whole or not at all. */
export async function syncRecords(
  engine: Engine,
  organisationId: number,
  dataSets: (ConfirmedDataSet & { file: string })[],
  aliases: Aliases,
): Promise<void> {
  const owned = `organisation_id = ${organisationId}`;
  const loaded = await readRows(engine, `SELECT * FROM loaded WHERE ${owned}`);
  const wanted = new Map(dataSets.map((dataSet) => [dataSet.activityBlob, dataSet]));
  for (const { data_set_id, activity_blob } of loaded) {
    const id = Number(data_set_id);
    if (wanted.get(activity_blob ?? '')?.id === id) {
      wanted.delete(activity_blob ?? '');
      continue;
    }
    await runTogether(
      engine,
      ['records', 'loaded'].map(
        (table) => `DELETE FROM ${table} WHERE ${owned} AND data_set_id = ${id}`,
      ),
    );
  }
  for (const { id, file, activityBlob } of wanted.values()) {
    await runTogether(engine, [
      ...loadStatements(organisationId, id, file, (kind) => aliases[kind]),
      `INSERT INTO loaded VALUES (${organisationId}, ${id}, ${text(activityBlob)})`,
    ]);
  }
}

function loadStatements(
  organisationId: number,
  dataSetId: number,
  file: string,
  aliasesOf: (kind: NamedKind) => Map<string, number>,
): string[] {
  const joins = NAMED_KINDS.map((kind) => {
    const aliases = aliasesOf(kind);
    return `LEFT JOIN (SELECT
      unnest(CAST([${[...aliases.keys()].map(text).join(', ')}] AS VARCHAR[])) AS ${kind}_alias,
      unnest(CAST([${[...aliases.values()].join(', ')}] AS INTEGER[])) AS ${kind}_id
    ) ON ${kind} = ${kind}_alias`;
  });
  const activity = `(SELECT * REPLACE (CASE WHEN factor IS NOT NULL THEN factor_unit END AS factor_unit),
      coalesce(end_date > date, false) AS period
    FROM read_parquet(${text(file)}, hive_partitioning = false) ${joins.join(' ')}) AS activity`;
  const known = `streams WHERE organisation_id = ${organisationId}`;
  const key = STREAM_KEY.join(', ');
  const sameStream = STREAM_KEY.map(
    (name) => `activity.${name} IS NOT DISTINCT FROM known.${name}`,
  );
  return [
    `INSERT INTO streams
     SELECT ${organisationId}, (SELECT count(*) FROM ${known}) + row_number() OVER (ORDER BY ${key}), ${key}
     FROM (SELECT ${key} FROM ${activity} EXCEPT SELECT ${key} FROM ${known})`,
    `INSERT INTO records
     SELECT ${organisationId}, ${dataSetId}, known.id,
       ${NAMED_KINDS.map((kind) => `activity.${kind}_id`).join(', ')},
       greatest(date, end_date), year(date) * 12 + month(date) - 1, ${PRODUCT},
       ${COPIED.map((name) => `activity."${name}"`).join(', ')}
     FROM ${activity} JOIN (FROM ${known}) AS known ON ${sameStream.join(' AND ')}`,
  ];
}
