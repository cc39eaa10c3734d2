import { createHash } from 'node:crypto';
import { vi, expect } from 'vitest';
import { dataSetsApi } from '../../../app/contract/data-sets';
import { reportDocumentsApi as documentsApi } from '../../../app/contract/report-documents';
import { reportsApi } from '../../../app/contract/reports';
import { viewsApi } from '../../../app/contract/views';
import { rowsOf } from './query';
import { addEnergy, startReport } from './reports';

export async function checksumOf(response) {
  expect(response.status).toBe(200);
  return createHash('sha256')
    .update(Buffer.from(await response.arrayBuffer()))
    .digest('hex');
}

export function documentsMade(client, { params }) {
  const check = async () =>
    expect((await client(documentsApi.status, { params })).data.files).toHaveLength(2);
  return vi.waitFor(check, { timeout: 110_000, interval: 100 });
}

/**
 * Gives an organisation records, a view and a generated report. The function that it returns reads
 * all of them back, from whichever server a client is for.
 */
export async function addHoldings(admin) {
  const dataSet = await addEnergy(admin);
  const { perspective } = await admin(viewsApi.create, { body: { viewTitle: 'Énergie 能源' } });
  const { params } = await startReport(admin, []);
  await admin(documentsApi.generate, { params, body: {} });
  await documentsMade(admin, { params });
  return async (client) => ({
    view: await client(viewsApi.get, { params: { id: perspective.viewId } }),
    original: await checksumOf(
      await client.fetch(dataSetsApi.downloadOriginal, { params: { id: dataSet.id } }),
    ),
    report: (await client(reportsApi.content, { params })).data.answers,
    pdf: await checksumOf(
      await client.fetch(documentsApi.download, { params, query: { format: 'pdf' } }),
    ),
    emissions: await rowsOf(client, {
      measures: ['emissions.co2e'],
      dimensions: ['emissions.scope'],
    }),
  });
}
