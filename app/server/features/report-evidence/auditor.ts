import { REPORT_STATES } from '../../../../machines/integrated-report';
import type { Download } from '../../../contract/endpoint';
import type { AuditedReport } from '../../../contract/report-evidence';
import { reviewMessages } from '../../../contract/report-review';
import { Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';
import {
  differencesOf,
  findAttachment,
  historyOf,
  loadRound,
  logOnReport,
  toDownload,
} from '../reports';
import type { Visit } from './access';
import { DECISIONS } from './messages';

export async function describeAudited(services: Services, visit: Visit): Promise<AuditedReport> {
  const { link, report, actor } = visit;
  const history = await historyOf(actor, [report.id]);
  return {
    content: (await loadRound(actor, report.id, report.round)).content,
    status: REPORT_STATES.indexOf(report.status),
    version: report.version,
    history: history.flatMap(({ reportId, ...entry }) => (DECISIONS[entry.action] ? entry : [])),
    differences: await differencesOf({ services, actor }, report),
    timeZone: actor.organisation.timeZone,
    isSample: actor.organisation.isSample,
    expiresAt: link.expires_at,
  };
}

/** Only those that the submitted round has. */
export async function auditedAttachment(
  services: Services,
  { report, actor }: Visit,
  id: number,
): Promise<Download> {
  const { content } = await loadRound(actor, report.id, report.round);
  if (!content.attachments.some((one) => one.id === id)) {
    throw new Refusal(reviewMessages.noAttachment, 404);
  }
  return toDownload(services, await findAttachment(actor, id));
}

/** It is logged as nobody's, since the auditor has no account and the granter did not do it. */
export function logVisit({ link, report, actor }: Visit, format: string): Promise<void> {
  const scope = { db: actor.db, organisationId: actor.organisationId };
  return logOnReport(scope, report.id, 'auditorDownload', { link: link.id, format });
}
