import { reportDocumentsApi as api } from '../../../contract/report-documents';
import { route, type Route } from '../../platform/http/route';
import { logOnReport } from '../reports';
import { currentDocument } from './downloads';
import { cancel, generate, openToGenerate, statusOf } from './generate';
import { wasteReportFor } from './waste';

export const documentRoutes: Route[] = [
  route(api.generate, async ({ actor, params, body }) => {
    const report = await openToGenerate(actor, params.id);
    await generate(actor, report.id, body.shouldRegenerateReport);
    return { data: await statusOf(actor, report) };
  }),
  route(api.generateWaste, async ({ services, actor, body }) => {
    const report = await openToGenerate(actor, await wasteReportFor(services, actor, body));
    await generate(actor, report.id, body.shouldRegenerateReport);
    return { reportId: report.id, data: await statusOf(actor, report) };
  }),
  route(api.status, async ({ actor, params }) => ({
    data: await statusOf(actor, await openToGenerate(actor, params.id)),
  })),
  route(api.cancel, async ({ actor, params }) => {
    const report = await openToGenerate(actor, params.id);
    await cancel(actor, report.id);
    return { data: await statusOf(actor, report) };
  }),
  route(api.download, async ({ services, actor, params, query }) => {
    const report = await openToGenerate(actor, params.id);
    const file = await currentDocument(services, actor, report, query.format);
    await logOnReport(actor, report.id, 'download', { format: query.format });
    return file;
  }),
];
