import type { Engine } from '../../../platform/engine';
import type { Row } from '../sql';

/** Reads a statement's answer a chunk at a time, so that a long one does not hold up the server. */
export function readRows(engine: Engine, sql: string, signal?: AbortSignal): Promise<Row[]> {
  return engine.withConnection(async (connection) => {
    const result = await connection.run(sql);
    const names = result.columnNames();
    const rows: Row[] = [];
    for (let left = result.chunkCount; left > 0; left--) {
      for (const values of (await result.fetchChunk())?.getRows() ?? []) {
        const row: Row = {};
        names.forEach((name, at) => (row[name] = values[at]?.toString() ?? null));
        rows.push(row);
      }
    }
    return rows;
  }, signal);
}

/** All or nothing: closing the connection rolls back what has not been committed. */
export async function runTogether(engine: Engine, statements: string[]): Promise<void> {
  await engine.withConnection(async (connection) => {
    for (const sql of ['BEGIN', ...statements, 'COMMIT']) await connection.run(sql);
  });
}
