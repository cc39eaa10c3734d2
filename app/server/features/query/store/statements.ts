import type { DuckDBConnection, DuckDBDataChunk } from '@duckdb/node-api';
import { queryMessages } from '../../../../contract/query';
import type { Engine } from '../../../platform/engine';
import { Refusal } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import type { Row } from '../sql';
import type { SharedTables } from '../trino/tables';

function toRows(names: string[], chunk: DuckDBDataChunk | null): Row[] {
  return (chunk?.getRows() ?? []).map((values) => {
    const row: Row = {};
    names.forEach((name, at) => (row[name] = values[at]?.toString() ?? null));
    return row;
  });
}

/** Reads a statement's answer a chunk at a time, so that a long one does not hold up the server. */
async function rowsOf(connection: DuckDBConnection, sql: string): Promise<Row[]> {
  const result = await connection.run(sql);
  const names = result.columnNames();
  const rows: Row[] = [];
  for (let left = result.chunkCount; left > 0; left--) {
    rows.push(...toRows(names, await result.fetchChunk()));
  }
  return rows;
}

export function readRows(engine: Engine, sql: string): Promise<Row[]> {
  return engine.withConnection((connection) => rowsOf(connection, sql));
}

/** For a user's query, in Trino if its tables are `shared`. Waiting for a turn is no part of its time. */
export async function readInTime(
  { engine, config }: Services,
  sql: string,
  signal?: AbortSignal,
  shared?: SharedTables,
): Promise<Row[]> {
  const late = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const either = AbortSignal.any([late.signal, signal ?? []].flat());
  function onStart(): void {
    clearTimeout(timer);
    timer = setTimeout(() => late.abort(), config.queryMs);
  }
  function read(connection: DuckDBConnection): Promise<Row[]> {
    onStart();
    return rowsOf(connection, sql);
  }
  try {
    return await (shared?.rows(sql, { signal: either, onStart }) ??
      engine.withConnection(read, either));
  } catch (error) {
    if (!late.signal.aborted) throw error;
    throw new Refusal(queryMessages.tooSlow(config.queryMs / 1000), 504);
  } finally {
    clearTimeout(timer);
  }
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
