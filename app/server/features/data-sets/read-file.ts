import { rm } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { DuckDBInstance } from '@duckdb/node-api';
import { DEFAULT_CURRENCY } from '../../../contract/currencies';
import { ALIKE_SHEETS } from '../../../contract/data-set-mapping';
import { Refusal } from '../../platform/errors';
import { writeCleanCsv } from './convert/clean-csv';
import { convertTable } from './convert/convert-table';
import { correctedTable } from './convert/corrected-table';
import { readingsToUsage } from './convert/meter-usage';
import { openQuestions } from './convert/questions';
import { settleQuestions } from './convert/settle';
import { writeParquet } from './convert/staged-file';
import { summarise } from './convert/summarise';
import { chooseTable } from './guess/choose-table';
import { lessonOf } from './guess/recall';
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
  const book = await openTable(input.path, input.maxWorkbookBytes);
  const { sheet } = input.hints;
  const table = (sheet && sheet !== ALIKE_SHEETS && book.openSheet?.(sheet)) || book;
  const people = await readPeople(table, input, async (totals, own) => {
    // Corrections and memories are about a file's own cells, which these totals are not.
    const output = await readTable(
      totals,
      { ...own, corrections: [], precedents: undefined },
      report,
    );
    return { ...output, reading: { ...output.reading, lesson: undefined } };
  });
  if (people && sheet === ALIKE_SHEETS)
    throw new Refusal('People are read from one sheet at a time.');
  return people ?? readTable(book, input, report);
}

async function readTable(
  book: Table,
  input: ReadInput,
  report: (progress: number) => void,
): Promise<ReadOutput> {
  const { fileName, hints, folder, listed, corrections = [] } = input;
  const {
    memories = [],
    closings = [],
    yearStart,
    currency = DEFAULT_CURRENCY,
  } = input.precedents ?? {};
  const files = workFiles(folder);
  const chosen = await chooseTable(book, fileName, hints, memories, currency);
  const { template, examples, titles, alike, recalled } = chosen;
  const { table, made } = correctedTable(chosen.table, chosen.mapping, corrections);
  const usual = { yearStart, ...recalled?.memory.conventions };
  const { counts, reader, doubts, totalChecks } = await convertTable({
    ...chosen,
    table,
    usual,
    files,
    listed,
    report: (progress) => report(progress * CHECKING),
  });
  if (counts.accepted + counts.rejected + counts.withoutValues + counts.leftOut === 0) {
    throw new Refusal('The file has headings, but no rows under them.');
  }
  const asked = openQuestions({ table, mapping: chosen.mapping, reader, titles, alike });
  const { mapping, questions } = settleQuestions(chosen.mapping, asked, reader, usual);

  const instance = await DuckDBInstance.create(':memory:', {
    memory_limit: '1GB',
    threads: `${Math.min(availableParallelism(), 4)}`,
    temp_directory: files.spill,
    autoinstall_known_extensions: 'false',
  });
  try {
    const duckdb = await instance.connect();
    await writeParquet(duckdb, files.staged, files.activity);
    await rm(files.staged);
    const meters = mapping.columns.some(({ cumulative }) => cumulative)
      ? await readingsToUsage(duckdb, files.activity, closings)
      : undefined;
    report(0.9);
    const { summary, names } = await summarise(
      duckdb,
      files.activity,
      reader.inPoints,
      mapping.columns,
    );
    if (input.cleanCsv) await writeCleanCsv(duckdb, names.attributes, files.clean);

    const undated = questions.some(({ key }) => key === 'period') && { from: null, to: null };
    const source = { template, sheet: table.sheet ?? null, sheets: table.sheets, examples };
    const findings = {
      alikeSheets: alike,
      lesson: lessonOf({ ...chosen, mapping }, reader),
      remembered: recalled?.whole,
      corrections: made(),
      closings: meters?.closings,
      doubts: [...totalChecks.faults, ...doubts, ...(meters?.doubts ?? [])],
      totalsAgreeing: totalChecks.agreeing,
    };
    return {
      reading: { ...source, mapping, questions, ...findings, ...counts, ...summary, ...undated },
      names,
    };
  } finally {
    instance.closeSync();
  }
}
