import { digestOf } from '../../../platform/digest';
import type { Engine } from '../../../platform/engine';
import type { Trino } from '../../../platform/trino';
import { readRows } from '../store/statements';
import { folderOf, type TableName } from './derived-files';
import { listed, ORDINAL, quoted, stringOf, typeNamed, type Relation } from './dialect';

/** With DuckDB's name for its type. */
export interface Column {
  name: string;
  type: string;
}

/** The columns of each table, in order. They are those of the engine's own. */
export type Layout = Record<TableName, Column[]>;

export async function layoutOf(engine: Engine): Promise<Layout> {
  const columnsOf = async (table: TableName): Promise<Column[]> =>
    (await readRows(engine, `DESCRIBE ${table}`)).map((row) => ({
      name: String(row.column_name),
      type: String(row.column_type),
    }));
  return {
    records: [...(await columnsOf('records')), { name: ORDINAL, type: 'BIGINT' }],
    targets: await columnsOf('targets'),
    // Editions are each server's own. A file holds one.
    treatments: (await columnsOf('treatments')).filter(({ name }) => name !== 'edition'),
  };
}

/** Spelt alike in both engines. Trino's Hive tables have no time of day. */
const storedType = ({ type }: Column): string =>
  type === 'TIME' ? 'VARCHAR' : typeNamed(type).sql;

/** The select list with which DuckDB writes a file. */
export const storedColumns = (columns: Column[]): string =>
  columns
    .map(
      (one) =>
        `CAST(CAST(${quoted(one.name)} AS ${one.type}) AS ${storedType(one)}) AS ${quoted(one.name)}`,
    )
    .join(', ');

function readBack(column: Column, value: string): string {
  const { sql } = typeNamed(column.type);
  const isAsStored = value !== 'NULL' && sql === storedType(column);
  return isAsStored ? value : `CAST(${value} AS ${sql}) AS ${quoted(column.name)}`;
}

/** One of an organisation's tables in Trino. It spans a folder, which also has files that do not count. */
export interface ExternalTable {
  definition: string;
  /** The rows of just these files. */
  relationOf(files: string[]): Relation;
}

export function externalTable(
  trino: Trino,
  organisationId: number,
  table: TableName,
  columns: Column[],
): ExternalTable {
  const body = `(${columns.map((one) => `${quoted(one.name)} ${storedType(one)}`).join(', ')})
    WITH (format = 'PARQUET', external_location = ${stringOf(trino.pathOf(folderOf(organisationId, table)))})`;
  // Another installation, or another version's layout, has a table of its own.
  const suffix = Buffer.from(digestOf(body), 'base64url').toString('hex').slice(0, 16);
  const name = `${table}_${organisationId}_${suffix}`;
  return {
    definition: `CREATE TABLE IF NOT EXISTS ${name} ${body}`,
    relationOf: (files) => ({
      columns: new Map(columns.map(({ name, type }) => [name, typeNamed(type).kind])),
      sql(wanted) {
        const items = columns
          .filter((one) => wanted.includes(one.name))
          .map((one) => readBack(one, files.length > 0 ? quoted(one.name) : 'NULL'));
        const paths = files.map((file) => stringOf(trino.pathOf(file))).join(', ');
        return `SELECT ${listed(items)} ${paths ? `FROM ${name} WHERE "$path" IN (${paths})` : 'WHERE false'}`;
      },
    }),
  };
}
