import { sql, type Generated, type Selectable, type Updateable } from 'kysely';
import type { ReportState } from '../../../../machines/integrated-report';
import { reportMessages as messages } from '../../../contract/reports';
import { isRestricted, type Actor } from '../../platform/actor';
import { timestamp, type Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';

interface ReportsTable {
  id: Generated<number>;
  organisation_id: number;
  framework_id: number;
  name: string;
  status: Generated<ReportState>;
  period_label: string;
  period_start: string;
  period_end: string;
  topics: string;
  created_by: number;
  /** The first reviewer, who decides. */
  reviewer_id: number | null;
  other_reviewers: Generated<string>;
  /** Of the columns that the wizard sets. */
  revision: Generated<number>;
  /** Rises with every change to the report or its parts. */
  edits: Generated<number>;
  round: Generated<number>;
  version: Generated<number>;
  earlier_id: number | null;
  updated_at: string;
  /** A deleted report is only hidden, since what it pinned is never deleted. */
  deleted_at: string | null;
}
export type Report = Selectable<ReportsTable>;
export type ReportChanges = Updateable<ReportsTable>;

declare module '../../platform/database' {
  interface Tables {
    reports: ReportsTable;
  }
}

/** Checks no rights. */
export async function findReport({ db, organisationId }: Scope, id: number): Promise<Report> {
  const report = await db
    .selectFrom('reports')
    .selectAll()
    .where((where) => where.and({ id, organisation_id: organisationId }))
    .where('deleted_at', 'is', null)
    .executeTakeFirst();
  if (!report) throw new Refusal(messages.notFound, 404);
  return report;
}

export function refuseRestricted(actor: Actor): void {
  if (isRestricted(actor)) throw new Refusal(messages.restricted, 403);
}

export async function openReport(actor: Actor, id: number): Promise<Report> {
  refuseRestricted(actor);
  return findReport(actor, id);
}

/** Call it first in a transaction: two that change one report then run one after the other. */
export async function lockReport(actor: Actor, id: number): Promise<Report> {
  await actor.db
    .updateTable('reports')
    .set({ edits: sql`edits` })
    .where((where) => where.and({ id, organisation_id: actor.organisationId }))
    .execute();
  return openReport(actor, id);
}

/** For a report that is locked. Call it too when only one of its parts has changed. */
export function saveReport(
  { db }: Scope,
  report: Report,
  changes: ReportChanges = {},
): Promise<Report> {
  return db
    .updateTable('reports')
    .set({ ...changes, edits: sql`edits + 1`, updated_at: timestamp() })
    .where('id', '=', report.id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function reviewersOf({ reviewer_id, other_reviewers }: Report): number[] {
  return reviewer_id === null ? [] : [reviewer_id, ...JSON.parse(other_reviewers)];
}

export function toReviewerColumns(ids: number[]): Pick<Report, 'reviewer_id' | 'other_reviewers'> {
  const [first = null, ...others] = new Set(ids);
  return { reviewer_id: first, other_reviewers: JSON.stringify(others) };
}

export async function laterVersionOf({ db }: Scope, { id }: Report): Promise<number | null> {
  const later = await db
    .selectFrom('reports')
    .select('id')
    .where('earlier_id', '=', id)
    .where('deleted_at', 'is', null)
    .executeTakeFirst();
  return later?.id ?? null;
}
