import { createReadStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { parseArgs } from 'node:util';
import type { Reading } from '../../contract/data-set-preview';
import { fileWarnings, guessMeanings, readTask, workFiles } from '../features/data-sets';
import { readConfig } from '../platform/config';
import { Refusal } from '../platform/errors';
import type { Command } from './command';
import { describeFaults, describeReading, isClean, oneFile, readHints } from './data-file';

const REJECTED_ROWS_LISTED = 10_000;

function asJson({ accepted, rejected, from, to, totals, ...reading }: Reading): object {
  return {
    accepted,
    rejected,
    from,
    to,
    totals: totals.map(({ indicator, unit, rows, sum }) => ({
      indicator,
      unit,
      rows,
      sum: Number(sum),
    })),
    problems: reading.rejectedRows.flatMap(({ problems, ...place }) =>
      problems.map(({ column, reason }) => ({ ...place, column, reason })),
    ),
    questions: reading.questions.map(({ text }) => text),
  };
}

export const command: Command = {
  usage: 'check FILE [--map FILE] [--json | --records]',
  summary: 'Reads a file as an upload would, with no server, and says what it found.',
  async run(args, { env, runTask, webRoot }) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { map: { type: 'string' }, json: { type: 'boolean' }, records: { type: 'boolean' } },
    });
    if (values.json && values.records) throw new Refusal('Choose --json or --records, not both.');
    const path = await oneFile(positionals);
    const hints = await readHints(values.map);
    const { limits } = readConfig(env, { dataDir: '.', webRoot, demo: false });

    const folder = await mkdtemp(join(tmpdir(), 'tessera-check-'));
    try {
      const { reading, names } = await runTask(readTask, {
        path,
        fileName: basename(path),
        hints,
        folder,
        maxWorkbookBytes: limits.workbook,
        listed: REJECTED_ROWS_LISTED,
        cleanCsv: values.records,
      });
      for (const warning of fileWarnings(reading, names, guessMeanings(reading.totals))) {
        console.error(`Warning: ${warning}`);
      }
      if (values.json) console.log(JSON.stringify(asJson(reading), null, 2));
      else if (!values.records) console.log(describeReading(reading).join('\n'));
      else {
        for (const line of describeFaults(reading)) console.error(line);
        // Records that rest on an open question could be wrong, so none are printed.
        if (reading.questions.length === 0) {
          await pipeline(createReadStream(workFiles(folder).clean), process.stdout, { end: false });
        }
      }
      return isClean(reading) ? 0 : 1;
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  },
};
