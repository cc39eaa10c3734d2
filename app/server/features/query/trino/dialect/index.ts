import type { Engine } from '../../../../platform/engine';
import { relationOf, type Tables } from './relations';
import { refuse, type Parsed } from './tree';

export { listed, quoted, stringOf, type Relation } from './phrase';
export type { Tables } from './relations';
export { typeNamed } from './types';
export { ORDINAL } from './windows';

/** One of the compiler's statements, as Trino must have it to answer alike. DuckDB only parses it. */
export async function inTrinoSql(engine: Engine, sql: string, tables: Tables): Promise<string> {
  const answer = await engine.withConnection((connection) =>
    connection.runAndReadAll('SELECT json_serialize_sql(CAST($1 AS VARCHAR))', [sql]),
  );
  const parsed: Parsed = JSON.parse(String(answer.value(0, 0)));
  if (parsed.error) throw new Error(parsed.error_message);
  const [only, other] = parsed.statements;
  if (!only || other) return refuse('anything but one statement');
  const relation = relationOf(only.node, tables);
  return relation.sql([...relation.columns.keys()]);
}
