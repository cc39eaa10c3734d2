import { NAMED_KINDS, type NamedKind } from '../../../../contract/catalogue';
import type { Naming } from '../../catalogue';
import { sqlText } from '../convert/staged-file';
import type { Positions } from './positions';

export interface ActivityFile {
  /** Of its data set. */
  id: number;
  path: string;
  /** The records that later data sets have replaced. */
  dropped: Positions[];
}

const quoted = (text: string): string => sqlText(text).replaceAll('\0', "' || chr(0) || '");

/** A table of names, `NAME_alias`, each with its `NAME_id` or other value. */
export function lookUp(name: string, value: string, pairs: Map<string, string | number>): string {
  const list = (items: (string | number)[]): string =>
    `unnest(CAST([${items.map((item) => quoted(String(item))).join(', ')}] AS VARCHAR[]))`;
  return `(SELECT ${list([...pairs.keys()])} AS ${name}_alias, ${list([...pairs.values()])} AS ${value})`;
}

function isDropped(files: ActivityFile[]): string {
  const runs = files.flatMap(({ id, dropped }) =>
    dropped.length > 0 ? `(${id}, ${sqlText(dropped.join())})` : [],
  );
  if (runs.length === 0) return 'false';
  const end = (at: number): string => `CAST(split_part(run, '-', ${at}) AS BIGINT)`;
  const key = (id: string): string => `CAST(${id} AS BIGINT) * ${2 ** 32}`;
  return `${key('data_set_id')} + position IN (
    SELECT ${key('id')} + unnest(range(${end(1)}, ${end(2)} + 1))
    FROM (SELECT id, unnest(string_split(runs, ',')) AS run FROM (VALUES ${runs.join()}) AS rules(id, runs)))`;
}

/** The records of activity files, each with its `data_set_id`, `position` and whether it is `dropped`. */
export function activityIn(...files: ActivityFile[]): string {
  const [ids, paths] = [files.map(({ id }) => id), files.map(({ path }) => sqlText(path))];
  return `SELECT *, ${isDropped(files)} AS dropped FROM (
    SELECT *, file_row_number AS position, [${ids.join()}][CAST(file_index AS BIGINT) + 1] AS data_set_id
    FROM read_parquet([${paths.join()}], hive_partitioning = false))`;
}

/** Adds the ids of the records' names, as the catalogue has them now. */
export function withIds(records: string, { aliases, mergedUnits }: Naming): string {
  const join = (kind: NamedKind): string =>
    `LEFT JOIN ${lookUp(kind, `${kind}_key`, aliases[kind])} ON ${kind} = ${kind}_alias`;
  const ids = NAMED_KINDS.map((kind) => `CAST(${kind}_key AS INTEGER) AS ${kind}_id`);
  return `SELECT activity.* REPLACE (coalesce(unit, merged_unit) AS unit), ${ids.join(', ')}
    FROM (${records}) AS activity ${NAMED_KINDS.map(join).join(' ')}
    LEFT JOIN ${lookUp('merged', 'merged_unit', mergedUnits)} ON indicator = merged_alias`;
}
