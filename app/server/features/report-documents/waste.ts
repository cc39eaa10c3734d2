import { formatRange, type DateRange } from 'tessera-esg/registry';
import { documentMessages, type WasteFields } from '../../../contract/report-documents';
import { reportMessages } from '../../../contract/reports';
import type { Actor } from '../../platform/actor';
import { Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { calendarOf } from '../accounts';
import { datesNamed } from '../report-figures';
import { createReport } from '../reports';

const FRAMEWORK = 'Waste';

/** The id of the user's latest waste report for the period, which is started if there is none. */
export async function wasteReportFor(
  services: Services,
  actor: Actor,
  { period, reportPeriod, reportName }: WasteFields,
): Promise<number> {
  const dates: DateRange | null | undefined = period
    ? [period.start, period.end]
    : datesNamed(reportPeriod ?? '', calendarOf(services, actor));
  if (!dates) throw new Refusal(reportMessages.needsPeriod);

  const existing = await actor.db
    .selectFrom('reports')
    .innerJoin('frameworks', 'frameworks.id', 'framework_id')
    .select('reports.id')
    .where('reports.organisation_id', '=', actor.organisationId)
    .where('frameworks.name', '=', FRAMEWORK)
    .where((where) =>
      where.and({ created_by: actor.accountId, period_start: dates[0], period_end: dates[1] }),
    )
    .where((where) => where.and(reportName ? { 'reports.name': reportName } : {}))
    .where('deleted_at', 'is', null)
    .orderBy('reports.id', 'desc')
    .executeTakeFirst();
  if (existing) return existing.id;

  const started = await createReport(services, actor, {
    frameWork: FRAMEWORK,
    reportName: reportName ?? documentMessages.wasteReport(formatRange(dates)),
    reportPeriod,
    period,
  });
  return started.id;
}
