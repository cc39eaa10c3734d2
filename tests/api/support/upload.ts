import { setTimeout as pause } from 'node:timers/promises';
import { TEMPLATE_HEADINGS } from '../../../app/contract/data-set-mapping';
import { dataSetsApi as api } from '../../../app/contract/data-sets';

/** A file in the template from rows such as `{ Date, Indicator, Data }`. Other keys add columns. */
export function templateCsv(rows) {
  const headings = [...new Set([...TEMPLATE_HEADINGS, ...rows.flatMap(Object.keys)])];
  const line = (cells) => cells.map((cell) => `"${String(cell ?? '').replaceAll('"', '""')}"`);
  return [headings, ...rows.map((row) => headings.map((name) => row[name]))].map(line).join('\n');
}

/** The data set's status once its file has been read. */
export async function settled(client, status) {
  while (status.processState === 'processing') {
    await pause(25);
    status = await client(api.dataSetStatus, { params: { id: status.id } });
  }
  return status;
}

export async function startUpload(client, content, fileName = 'data.csv') {
  const file = new Blob([content]);
  return settled(client, await client(api.uploadDataSet, { query: { fileName } }, { file }));
}

export async function editUpload(client, { id, revision }, edit) {
  const body = { revision, ...edit };
  return settled(client, await client(api.updateDataSet, { params: { id }, body }));
}

/**
 * Takes a file through the API to confirmed, and returns its status. `meanings` corrects guesses
 * by indicator, as in `{ Headcount: { aggregation: 'level' } }`; `mapping` answers questions.
 */
export async function uploadCsv(
  client,
  content,
  { fileName = 'data.csv', meanings = {}, mapping = undefined } = {},
) {
  let status = await startUpload(client, content, fileName);
  if (mapping && status.preview) status = await editUpload(client, status, { mapping });
  if (status.error) throw new Error(status.error);
  const [rejected] = status.preview.rejectedRows;
  if (rejected) throw new Error(`Row ${rejected.row}: ${rejected.problems[0].reason}`);

  const guessed = (name) => status.indicators.find((indicator) => indicator.name === name);
  await editUpload(client, status, {
    mapping: status.processState === 'mapping' ? status.preview.mapping : undefined,
    meanings: Object.entries(meanings).map(([name, fix]) => ({ ...guessed(name), name, ...fix })),
  });
  const body = { confirmType: 'CONFIRM' };
  return client(api.confirmDataSet, { params: { id: status.id }, body });
}
