import { parse } from 'node:path';
import { TEMPLATE_HEADINGS } from '../../../contract/data-set-mapping';
import { dataSetMessages as messages, dataSetsApi as api } from '../../../contract/data-sets';
import { jsonUploadMessages } from '../../../contract/json-upload';
import { BYTE_ORDER_MARK, csvLine } from '../../../contract/safe-csv';
import { Refusal } from '../../platform/errors';
import { route, type Route } from '../../platform/http/route';
import { editDataSet } from './edit';
import { checkMayOpenOriginal } from './people/guard';
import { originalDocuments } from './scans/originals';
import { decoded } from './sources/json-upload';
import { sourceRoutes } from './sources/routes';
import { listDataSets, statusOf } from './status';
import { loadVisible } from './store';
import { uploadDataSet } from './upload';

const CSV = 'text/csv; charset=utf-8';

export const dataSetRoutes: Route[] = [
  ...sourceRoutes,

  route(api.listDataSets, ({ actor, query }) => listDataSets(actor, query)),

  route(api.uploadDataSet, async ({ services, actor, query, body, request }) => {
    if (body) return statusOf(actor, await uploadDataSet(services, actor, decoded(body)));
    // The connection must outlive a refusal, or the caller would never hear the reason.
    const content = request.raw.iterator({ destroyOnReturn: false });
    try {
      const { fileName, description } = query;
      if (!fileName) throw new Refusal(jsonUploadMessages.noName);
      const { csv } = services.config.limits;
      if (Number(request.headers['content-length']) > csv) {
        throw new Refusal(messages.tooLarge(csv / 2 ** 20), 413);
      }
      const upload = { fileName, description, content };
      return await statusOf(actor, await uploadDataSet(services, actor, upload));
    } finally {
      request.raw.resume();
    }
  }),

  route(api.dataSetStatus, async ({ actor, params }) =>
    statusOf(actor, await loadVisible(actor, params.id)),
  ),

  route(api.updateDataSet, async ({ actor, params, body }) =>
    statusOf(actor, await editDataSet(actor, params.id, body)),
  ),

  route(api.downloadOriginal, async ({ services, actor, params }) => {
    const row = await loadVisible(actor, params.id);
    checkMayOpenOriginal(actor, row);
    const documents = await originalDocuments(services, actor, row.id);
    if (documents) return documents;
    const { file_name, original_blob } = row;
    if (!original_blob) throw new Refusal(messages.notFound, 404);
    const content = services.blobs.read(actor, original_blob);
    return { fileName: file_name, contentType: 'application/octet-stream', content };
  }),

  route(api.downloadRejected, async ({ services, actor, params }) => {
    const { file_name, rejected_blob } = await loadVisible(actor, params.id);
    if (!rejected_blob) throw new Refusal(messages.noRecords, 404);
    const content = services.blobs.read(actor, rejected_blob);
    return { fileName: `${parse(file_name).name}-rejected.csv`, contentType: CSV, content };
  }),

  route(api.downloadTemplate, async () => ({
    fileName: 'tessera-template.csv',
    contentType: CSV,
    content: BYTE_ORDER_MARK + csvLine(TEMPLATE_HEADINGS),
  })),
];
