import type { Generated } from 'kysely';
import { isEditable } from '../../../../machines/integrated-report';
import type { ReportContent } from '../../../contract/report-content';
import type { Scope } from '../../platform/database';
import type { PinnedRows } from './pinned-rows';
import type { Report } from './store';

declare module '../../platform/database' {
  interface Tables {
    /** One for each time that a report was submitted. A row never changes. */
    report_rounds: {
      id: Generated<number>;
      organisation_id: number;
      report_id: number;
      round: number;
      content: string;
      pinned_rows: string;
    };
  }
}

export interface Round {
  content: ReportContent;
  rows: PinnedRows[];
}

export async function storeRound(
  { db, organisationId }: Scope,
  { id, round }: Report,
  { content, rows }: Round,
): Promise<void> {
  await db
    .insertInto('report_rounds')
    .values({
      organisation_id: organisationId,
      report_id: id,
      round,
      content: JSON.stringify(content),
      pinned_rows: JSON.stringify(rows),
    })
    .execute();
}

export async function loadRound(
  { db, organisationId }: Scope,
  reportId: number,
  round: number,
): Promise<Round> {
  const row = await db
    .selectFrom('report_rounds')
    .select(['content', 'pinned_rows'])
    .where((where) => where.and({ organisation_id: organisationId, report_id: reportId, round }))
    .executeTakeFirstOrThrow();
  return { content: JSON.parse(row.content), rows: JSON.parse(row.pinned_rows) };
}

/**
 * What the report is compared with: the last round that the reviewer sent back, or else its earlier
 * version's last. A withdrawn round serves only without those, or withdrawing would hide changes.
 */
export async function roundBefore(scope: Scope, report: Report): Promise<ReportContent | null> {
  const latest = isEditable(report.status) ? report.round : report.round - 1;
  const sentBack = await scope.db
    .selectFrom('report_comments')
    .select('round')
    .where((where) => where.and({ report_id: report.id, event: 'askImprovements' }))
    .orderBy('round', 'desc')
    .executeTakeFirst();
  const round = sentBack?.round ?? (report.earlier_id === null ? latest : 0);
  if (round > 0) return (await loadRound(scope, report.id, round)).content;
  if (report.earlier_id === null) return null;
  const earlier = await scope.db
    .selectFrom('reports')
    .select(['id', 'round'])
    .where('id', '=', report.earlier_id)
    .executeTakeFirstOrThrow();
  return (await loadRound(scope, earlier.id, earlier.round)).content;
}
