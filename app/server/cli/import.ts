import { openAsBlob } from 'node:fs';
import { basename } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { Client } from '../../contract/client';
import type { MappingHints } from '../../contract/data-set-mapping';
import { dataSetsApi as api, type DataSetStatus } from '../../contract/data-sets';
import { Refusal } from '../platform/errors';
import type { Command } from './command';
import { describeReading, isClean, oneFile, readHints } from './data-file';
import { remoteAt } from './remote';

const POLL_MS = 200;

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
  await client(api.confirmDataSet, { params, body: { confirmType: 'CONFIRM' } });
  return true;
}

export const command: Command = {
  usage: 'import FILE [--map FILE] --url URL',
  summary: 'Uploads and confirms a file, as the user whose token is in TESSERA_TOKEN.',
  async run(args, { env }) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { map: { type: 'string' }, url: { type: 'string' } },
    });
    const path = await oneFile(positionals);
    const hints = await readHints(values.map);
    const { client } = remoteAt(values.url, env);
    const query = { fileName: basename(path) };
    const uploaded = await client(api.uploadDataSet, { query }, { file: await openAsBlob(path) });
    const read = await settled(client, uploaded);
    let imported = false;
    try {
      imported = await importUpload(client, read, hints);
    } finally {
      const params = { id: read.id };
      if (!imported) await client(api.confirmDataSet, { params, body: { confirmType: 'CANCEL' } });
    }
    console.log(imported ? `Imported as data set ${read.id}.` : 'Nothing was imported.');
    return imported ? 0 : 1;
  },
};
