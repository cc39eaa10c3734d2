import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';
import { guessMeanings } from '../../../app/server/features/data-sets/guess/guess-meaning';
import { readFile } from '../../../app/server/features/data-sets/read-file';

/** Reads a file's content through the whole pipeline, and its records back from the Parquet. */
export async function read(content, hints = {}, fileName = 'upload.csv') {
  const folder = await mkdtemp(path.join(tmpdir(), 'tessera-'));
  const duckdb = await DuckDBInstance.create();
  try {
    const input = { path: path.join(folder, 'in'), fileName, hints, folder, listed: 100 };
    await writeFile(input.path, content);
    const { reading } = await readFile({ ...input, maxWorkbookBytes: 2 ** 24 }, () => {});
    const connection = await duckdb.connect();
    const result = await connection.runAndReadAll(`FROM '${folder}/activity.parquet'`);
    const by = (entries) => Object.fromEntries(entries);
    return {
      ...reading,
      activity: result.getRowObjectsJson(),
      columnTypes: by(result.columnNames().map((name, at) => [name, `${result.columnType(at)}`])),
      /** Such as `{ 'Gas kWh': 12 }`. */
      sums: by(reading.totals.map((t) => [`${t.indicator} ${t.unit ?? ''}`.trim(), Number(t.sum)])),
      uses: by(reading.mapping.columns.map(({ heading, role, field }) => [heading, field ?? role])),
      meanings: by(guessMeanings(reading.totals).map((meaning) => [meaning.name, meaning])),
      reasons: reading.rejectedRows.flatMap(({ row, problems }) =>
        problems.map(({ reason }) => `${row}: ${reason}`),
      ),
      asked: reading.questions.map(({ key }) => key),
    };
  } finally {
    duckdb.closeSync();
    await rm(folder, { recursive: true });
  }
}

export const lines = (...rows) => rows.join('\n');
