import type { DuckDBDataChunk } from '@duckdb/node-api';
import type { Engine } from '../../../platform/engine';
import type { Row } from '../sql';

function toRows(names: string[], chunk: DuckDBDataChunk | null): Row[] {
  return (chunk?.getRows() ?? []).map((values) => {
    const row: Row = {};
    names.forEach((name, at) => (row[name] = values[at]?.toString() ?? null));
    return row;
  });
}

/** Reads a statement's answer a chunk at a time, so that a long one does not hold up the server. */
export function readRows(engine: Engine, sql: string, signal?: AbortSignal): Promise<Row[]> {
  return engine.withConnection(async (connection) => {
    const result = await connection.run(sql);
    const names = result.columnNames();
    const rows: Row[] = [];
    for (let left = result.chunkCount; left > 0; left--) {
      rows.push(...toRows(names, await result.fetchChunk()));
    }
    return rows;
  }, signal);
}

/** For an answer too long to hold. */
export function streamRows(
  engine: Engine,
  sql: string,
  take: (rows: Row[]) => Promise<void>,
  signal?: AbortSignal,
): Promise<void> {
  return engine.withConnection(async (connection) => {
    const result = await connection.stream(sql);
    const names = result.columnNames();
    for await (const chunk of result) await take(toRows(names, chunk));
  }, signal);
}

/** All or nothing: closing the connection rolls back what has not been committed. */
export async function runTogether(engine: Engine, statements: string[]): Promise<void> {
  await engine.withConnection(async (connection) => {
    for (const sql of ['BEGIN', ...statements, 'COMMIT']) await connection.run(sql);
  });
}
