import { sql, type Expression, type SqlBool } from 'kysely';
import { isEditable, REPORT_STATES } from '../../../../machines/integrated-report';
import type { ListQuery } from '../../../contract/lists';
import type { HistoryEntry, ListedReport } from '../../../contract/reports';
import type { Actor } from '../../platform/actor';
import { pageOf } from '../../platform/database/paging';
import { nameOf } from '../accounts';
import { historyOf } from './history';
import { isDeletable, mayClear, modesFor } from './rights';
import { refuseRestricted, type Report } from './store';

/** A review to give, or improvements to make. */
function waitsFor({ accountId }: Actor): Expression<SqlBool> {
  return sql<SqlBool>`((status = 'pending_approval' and reviewer_id = ${accountId})
    or (status = 'improvements_needed' and created_by = ${accountId}))`;
}

/** What the list and the detail have in common. */
export function summaryOf(
  actor: Actor,
  report: Report,
  history: (HistoryEntry & { reportId: number })[],
): Omit<ListedReport, 'name' | 'period' | 'status' | 'frameWork' | 'createdBy'> {
  const modes = modesFor(actor, report);
  const toImprove = modes.includes('edit') && report.status === 'improvements_needed';
  return {
    id: report.id,
    frameworkId: report.framework_id,
    isEditable: isEditable(report.status),
    auditHistory: history.flatMap(({ reportId, ...entry }) =>
      reportId === report.id ? entry : [],
    ),
    version: report.version,
    updatedAt: report.updated_at,
    modes,
    isWaitingForMe: modes.includes('review') || toImprove,
    mayDelete: mayClear(actor, report) && isDeletable(report),
  };
}

export async function listReports(
  actor: Actor,
  { show, frameWork, ...query }: ListQuery & { show?: string; frameWork?: string },
): Promise<{ data: ListedReport[]; total: number; waiting: number }> {
  refuseRestricted(actor);
  const all = actor.db
    .selectFrom('reports')
    .innerJoin('frameworks', 'frameworks.id', 'framework_id')
    .innerJoin('accounts', 'accounts.id', 'created_by')
    .where('reports.organisation_id', '=', actor.organisationId)
    .where('deleted_at', 'is', null);
  const status = REPORT_STATES.find((state) => state === show);
  let shown = all
    .selectAll('reports')
    .select(['frameworks.name as framework', 'first_name', 'last_name', 'email']);
  if (status) shown = shown.where('status', '=', status);
  if (show === 'waiting') shown = shown.where(waitsFor(actor));
  if (frameWork) shown = shown.where('frameworks.name', '=', frameWork);
  const { rows, total } = await pageOf(shown, query, {
    search: ['reports.name', 'frameworks.name', 'period_label', 'first_name', 'last_name'],
    sorts: {
      name: 'reports.name',
      frameWork: 'frameworks.name',
      period: 'period_start',
      status: 'status',
      updatedAt: 'updated_at',
    },
    fallback: ['reports.id', 'desc'],
  });
  const history = await historyOf(
    actor,
    rows.map(({ id }) => id),
  );
  const data = rows.map((row) => ({
    ...summaryOf(actor, row, history),
    name: row.name,
    frameWork: row.framework,
    period: row.period_label,
    createdBy: nameOf(row),
    status: REPORT_STATES.indexOf(row.status),
  }));
  const waiting = await all.select('reports.id').where(waitsFor(actor)).execute();
  return { data, total, waiting: waiting.length };
}
