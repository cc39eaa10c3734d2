import { rm } from 'node:fs/promises';
import { DuckDBInstance } from '@duckdb/node-api';
import { Refusal } from '../../platform/errors';
import { writeCleanCsv } from './convert/clean-csv';
import { convertTable } from './convert/convert-table';
import { openQuestions } from './convert/questions';
import { writeParquet } from './convert/staged-file';
import { summarise } from './convert/summarise';
import { resolveMapping } from './guess/resolve-mapping';
import { readPeople } from './people/read-people';
import { workFiles, type ReadInput, type ReadOutput } from './read-task';
import { openTable } from './read/open-table';
import type { Table } from './read/table';

/** The share of the time that checking the rows takes, for the progress bar. */
const CHECKING = 0.7;

/** The one way from a file to activity records: open, map, check each row, write, summarise. */
export async function readFile(
  input: ReadInput,
  report: (progress: number) => void,
): Promise<ReadOutput> {
  const { path, hints, maxWorkbookBytes } = input;
  const table = await openTable(path, { sheet: hints.sheet, maxWorkbookBytes });
  const people = await readPeople(table, input, (totals, own) => readTable(totals, own, report));
  return people ?? readTable(table, input, report);
}

async function readTable(
  table: Table,
  input: ReadInput,
  report: (progress: number) => void,
): Promise<ReadOutput> {
  const { fileName, hints, folder, listed } = input;
  const files = workFiles(folder);
  const { mapping, template, examples, titles } = await resolveMapping(table, fileName, hints);
  const { counts, reader, doubts } = await convertTable({
    table,
    mapping,
    template,
    titles,
    files,
    listed,
    report: (progress) => report(progress * CHECKING),
  });
  if (counts.accepted + counts.rejected + counts.withoutValues + counts.leftOut === 0) {
    throw new Refusal('The file has headings, but no rows under them.');
  }

  const instance = await DuckDBInstance.create(':memory:', {
    memory_limit: '1GB',
    threads: '4',
    temp_directory: files.spill,
    autoinstall_known_extensions: 'false',
  });
  try {
    const duckdb = await instance.connect();
    await writeParquet(duckdb, files.staged, files.activity);
    await rm(files.staged);
    report(0.9);
    const { summary, names } = await summarise(
      duckdb,
      files.activity,
      reader.inPoints,
      mapping.columns,
    );
    if (input.cleanCsv) await writeCleanCsv(duckdb, names.attributes, files.clean);

    const questions = openQuestions({ table, mapping, reader, titles });
    const undated = questions.some(({ key }) => key === 'period') && { from: null, to: null };
    const source = { template, sheet: table.sheet ?? null, sheets: table.sheets, examples };
    return {
      reading: { ...source, mapping, questions, doubts, ...counts, ...summary, ...undated },
      names,
    };
  } finally {
    instance.closeSync();
  }
}
