import { auditorApi, evidenceApi as api } from '../../../contract/report-evidence';
import { reportMessages } from '../../../contract/reports';
import { Refusal } from '../../platform/errors';
import { publicRoute, route, type Route } from '../../platform/http/route';
import { submittedDocument } from '../report-documents';
import { logOnReport, mayGenerate, openReport, pinnedRowsBehind } from '../reports';
import { checkPinned, grant, listAccess, revoke, visitBy } from './access';
import { auditedAttachment, describeAudited, logVisit } from './auditor';
import { evidencePack } from './pack';

export const evidenceRoutes: Route[] = [
  route(api.pack, async (call) => {
    const { actor, params } = call;
    const report = await openReport(actor, params.id);
    if (!mayGenerate(actor, report)) throw new Refusal(reportMessages.mayNotGenerate, 403);
    const pack = await evidencePack(call, checkPinned(report));
    await logOnReport(actor, report.id, 'download', { format: 'evidence' });
    return pack;
  }),
  route(api.listAccess, ({ actor, params }) => listAccess(actor, params.id)),
  route(api.grant, ({ services, actor, params, body }) => grant(services, actor, params.id, body)),
  route(api.revoke, async ({ actor, params }) => {
    await revoke(actor, params.id);
    return {};
  }),

  publicRoute(auditorApi.report, async ({ services, params }) =>
    describeAudited(services, await visitBy(services, params.token)),
  ),
  publicRoute(auditorApi.rows, async ({ services, params, query }) => {
    const { actor, report } = await visitBy(services, params.token);
    return pinnedRowsBehind(services, actor, report, query);
  }),
  publicRoute(auditorApi.attachment, async ({ services, params }) =>
    auditedAttachment(services, await visitBy(services, params.token), params.id),
  ),
  publicRoute(auditorApi.document, async ({ services, params, query: { format }, signal }) => {
    const visit = await visitBy(services, params.token);
    const file = await submittedDocument(services, visit.actor, visit.report.id, format, signal);
    await logVisit(visit, format);
    return file;
  }),
  publicRoute(auditorApi.pack, async ({ services, params, signal }) => {
    const visit = await visitBy(services, params.token);
    await logVisit(visit, 'evidence');
    return evidencePack({ services, actor: visit.actor, signal }, visit.report);
  }),
];
