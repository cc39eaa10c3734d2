import { openAsBlob } from 'node:fs';
import { basename } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { Client } from '../../contract/client';
import { OVERLAP_CHOICES } from '../../contract/data-set-checks';
import type { MappingHints } from '../../contract/data-set-mapping';
import { dataSetsApi as api, type DataSetStatus } from '../../contract/data-sets';
import { reasonHeaders } from '../../contract/restatements';
import { messageOf, Refusal } from '../platform/errors';
import type { Command } from './command';
import { describeReading, isClean, oneFile, readHints } from './data-file';
import { describeChecks } from './describe-checks';
import { remoteAt } from './remote';

const POLL_MS = 200;

const CHOICES = [...OVERLAP_CHOICES, 'cancel'] as const;
type Choice = (typeof CHOICES)[number];
const OUTCOMES: Record<Choice, string> = {
  replace: 'The older records are replaced.',
  keep: 'Both are kept, so both count. --overlaps replace drops the older records instead.',
  cancel: 'The upload is cancelled because it overlaps.',
};

function choiceOf(given = 'keep'): Choice {
  const choice = CHOICES.find((each) => each === given);
  if (!choice) throw new Refusal(`--overlaps must be one of: ${CHOICES.join(', ')}.`);
  return choice;
}

async function settled(client: Client, first: DataSetStatus): Promise<DataSetStatus> {
  let status = first;
  while (status.processState === 'processing') {
    await pause(POLL_MS);
    status = await client(api.dataSetStatus, { params: { id: status.id } });
  }
  if (status.error) throw new Refusal(status.error);
  return status;
}

async function importUpload(
  client: Client,
  read: DataSetStatus,
  hints: MappingHints,
  { choice, reason = '' }: { choice: Choice; reason?: string },
): Promise<boolean> {
  const params = { id: read.id };
  const map = async ({ revision }: DataSetStatus, mapping: MappingHints): Promise<DataSetStatus> =>
    settled(client, await client(api.updateDataSet, { params, body: { revision, mapping } }));

  const status = Object.keys(hints).length > 0 ? await map(read, hints) : read;
  const { preview } = status;
  if (!preview) throw new Refusal('The upload was cancelled.');
  console.log(describeReading(preview).join('\n'));
  if (!isClean(preview)) return false;
  if (status.processState === 'mapping') await map(status, preview.mapping);
  if (preview.repeats) console.log(preview.repeats);
  const checks = await client(api.checkDataSet, { params }).catch((error: unknown) => {
    // Keeping both needs no comparison.
    if (choice !== 'keep') throw error;
    console.error(`The file could not be compared with the other data: ${messageOf(error)}`);
  });
  for (const line of checks ? describeChecks(checks) : []) console.log(line);
  const overlapping = Boolean(checks?.overlaps.length);
  if (!overlapping || choice !== 'cancel') {
    const chosen = choice === 'replace' && { overlaps: choice, checked: checks?.stamp };
    const body = { confirmType: 'CONFIRM', ...chosen } as const;
    await client(api.confirmDataSet, { params, body }, { headers: reasonHeaders(reason) });
  }
  if (overlapping) console.log(OUTCOMES[choice]);
  return !overlapping || choice !== 'cancel';
}

export const command: Command = {
  usage: 'import FILE [--map FILE] [--overlaps replace|keep|cancel] [--reason TEXT] --url URL',
  summary: 'Uploads and confirms a file, as the user whose token is in TESSERA_TOKEN.',
  async run(args, { env }) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        map: { type: 'string' },
        url: { type: 'string' },
        overlaps: { type: 'string' },
        reason: { type: 'string' },
      },
    });
    const path = await oneFile(positionals);
    const hints = await readHints(values.map);
    const choice = choiceOf(values.overlaps);
    const { client } = remoteAt(values.url, env);
    const query = { fileName: basename(path) };
    const uploaded = await client(api.uploadDataSet, { query }, { file: await openAsBlob(path) });
    const read = await settled(client, uploaded);
    let imported = false;
    try {
      imported = await importUpload(client, read, hints, { choice, reason: values.reason });
    } finally {
      const params = { id: read.id };
      if (!imported) await client(api.confirmDataSet, { params, body: { confirmType: 'CANCEL' } });
    }
    console.log(imported ? `Imported as data set ${read.id}.` : 'Nothing was imported.');
    return imported ? 0 : 1;
  },
};
