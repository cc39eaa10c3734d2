import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';
import * as xlsx from '@e965/xlsx';
import { guessMeanings } from '../../../app/server/features/data-sets/guess/guess-meaning';
import { readFile } from '../../../app/server/features/data-sets/read-file';

/** Reads a file's content through the whole pipeline, and its records back from the Parquet. */
export async function read(content, hints = {}, fileName = 'upload.csv', more = {}) {
  const folder = await mkdtemp(path.join(tmpdir(), 'tessera-'));
  const duckdb = await DuckDBInstance.create();
  try {
    const input = { path: path.join(folder, 'in'), fileName, hints, folder, listed: 100 };
    await writeFile(input.path, content);
    const { reading } = await readFile({ ...input, ...more, maxWorkbookBytes: 2 ** 24 }, () => {});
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

/** A workbook's bytes, from its sheets' rows by name. */
export function workbook(sheets, { bookType = 'xlsx', date1904 = false } = {}) {
  const book = xlsx.utils.book_new();
  book.Workbook = { WBProps: { date1904 } };
  for (const [name, rows] of Object.entries<unknown[][]>(sheets)) {
    xlsx.utils.book_append_sheet(book, xlsx.utils.aoa_to_sheet(rows), name);
  }
  return xlsx.write(book, { type: 'buffer', bookType });
}
