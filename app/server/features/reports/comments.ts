import type { Generated } from 'kysely';
import {
  reviewMessages as messages,
  type NewComment,
  type ReportComment,
} from '../../../contract/report-review';
import type { Actor } from '../../platform/actor';
import { inTransaction, timestamp, type Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { nameOf } from '../accounts';
import { notify } from '../notifications';
import { sectionOf } from './answers';
import { noticeOf } from './people';
import { mayComment } from './rights';
import { lockReport, reviewersOf, type Report } from './store';

declare module '../../platform/database' {
  interface Tables {
    report_comments: {
      id: Generated<number>;
      organisation_id: number;
      report_id: number;
      key: string | null;
      thread_id: number | null;
      account_id: number;
      body: string;
      round: number;
      event: string | null;
      is_resolved: Generated<number>;
      created_at: string;
    };
  }
}

export async function commentsOf({ db }: Scope, reportId: number): Promise<ReportComment[]> {
  const rows = await db
    .selectFrom('report_comments')
    .innerJoin('accounts', 'accounts.id', 'account_id')
    .selectAll('report_comments')
    .select(['first_name', 'last_name', 'email'])
    .where('report_id', '=', reportId)
    .orderBy('report_comments.id')
    .execute();
  return rows.map((row) => ({
    id: row.id,
    key: row.key,
    threadId: row.thread_id,
    author: nameOf(row),
    body: row.body,
    date: row.created_at,
    round: row.round,
    event: row.event,
    isResolved: row.is_resolved === 1,
  }));
}

export async function storeComment(
  { db, organisationId, accountId }: Actor,
  report: Report,
  { key, threadId, body, event }: NewComment & { event?: string },
): Promise<number> {
  const owner = { organisation_id: organisationId, report_id: report.id, account_id: accountId };
  const { id } = await db
    .insertInto('report_comments')
    .values({
      ...owner,
      key,
      thread_id: threadId,
      body,
      event,
      round: report.round,
      created_at: timestamp(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

async function lockToComment(actor: Actor, reportId: number): Promise<Report> {
  const report = await lockReport(actor, reportId);
  if (!mayComment(actor, report)) throw new Refusal(messages.mayNotComment, 403);
  return report;
}

async function findThread(
  { db, organisationId }: Scope,
  id: number,
): Promise<{ report_id: number; key: string | null }> {
  const thread = await db
    .selectFrom('report_comments')
    .select(['report_id', 'key'])
    .where((where) => where.and({ id, organisation_id: organisationId }))
    .where('thread_id', 'is', null)
    .executeTakeFirst();
  if (!thread) throw new Refusal(messages.noComment, 404);
  return thread;
}

/** Only the inbox is told. A review has many comments, and its decision brings the mail. */
export function addComment(actor: Actor, reportId: number, comment: NewComment): Promise<number> {
  return inTransaction(actor, async (scope) => {
    const report = await lockToComment(scope, reportId);
    const thread = comment.threadId ? await findThread(scope, comment.threadId) : undefined;
    if (thread && thread.report_id !== reportId) throw new Refusal(messages.noComment, 404);
    if (!thread && comment.key) await sectionOf(scope, report, comment.key);
    const { threadId, body } = comment;
    const key = thread ? thread.key : comment.key;
    const others = [report.created_by, ...(report.round > 0 ? reviewersOf(report) : [])];
    await notify(
      scope,
      others.filter((id) => id !== scope.accountId),
      await noticeOf(scope, report, 'comment', { body }),
    );
    return storeComment(scope, report, { key, threadId, body });
  });
}

export function resolveThread(actor: Actor, id: number, isResolved: boolean): Promise<void> {
  return inTransaction(actor, async (scope) => {
    await lockToComment(scope, (await findThread(scope, id)).report_id);
    await scope.db
      .updateTable('report_comments')
      .set({ is_resolved: Number(isResolved) })
      .where('id', '=', id)
      .execute();
  });
}
