import {
  eventsFor,
  nextReportState,
  REPORT_STATES,
  type ReportState,
} from '../../../../machines/integrated-report';
import { reviewMessages } from '../../../contract/report-review';
import { reportMessages as messages, type Decision } from '../../../contract/reports';
import type { Actor } from '../../platform/actor';
import { inTransaction, timestamp } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { loadActor } from '../accounts';
import { notifyAndMail } from '../notifications';
import type { Asker } from '../report-figures';
import { closePeriod } from '../restatements';
import { storeComment } from './comments';
import { datesOf, liveContent } from './content';
import { startVersion } from './drafts';
import { log } from './history';
import { checkReviewers, noticeOf } from './people';
import { pinRows, unpin } from './pinned-rows';
import { roleIn } from './rights';
import { storeRound, type Round } from './rounds';
import {
  lockReport,
  openReport,
  reviewersOf,
  saveReport,
  toReviewerColumns,
  type Report,
} from './store';

/** Where the machine lets this lead. Otherwise refuses, saying which of role, state and comment is wrong. */
function checkAllowed(actor: Actor, report: Report, decision: Decision): ReportState {
  const { event: type, comment, round = report.round } = decision;
  const by = roleIn(actor, report);
  if (!REPORT_STATES.some((state) => eventsFor(state, by).includes(type))) {
    const isReviewers = eventsFor('pending_approval', 'reviewer').includes(type);
    throw new Refusal(isReviewers ? messages.notReviewer : messages.notCreator, 403);
  }
  if (!eventsFor(report.status, by).includes(type)) {
    throw new Refusal(messages.notNow(report.status), 409);
  }
  if (round !== report.round) throw new Refusal(messages.laterRound, 409);
  const next = nextReportState(report.status, { type, by, hasComment: Boolean(comment) });
  if (!next) throw new Refusal(messages.needsComment);
  return next;
}

/** In the transaction that has locked the report. A submission brings its round. */
async function advance(
  { origin }: Services,
  actor: Actor,
  before: Report,
  decision: Decision,
  pinned?: Round,
): Promise<Report> {
  const { event, comment } = decision;
  const status = checkAllowed(actor, before, decision);
  if (event === 'newVersion') {
    await log(actor, before.id, event);
    return startVersion(actor, before);
  }
  const report = await saveReport(actor, before, {
    status,
    round: before.round + (pinned ? 1 : 0),
  });
  if (pinned) await storeRound(actor, report, pinned);
  if (status === 'approved') await closePeriod(actor, report.id, datesOf(report));
  if (comment) await storeComment(actor, report, { key: null, body: comment, event });
  const dataVersion = pinned?.content.dataVersion;
  await log(actor, report.id, event, {
    from: before.status,
    to: status,
    round: report.round,
    dataVersion,
  });
  const others = [report.created_by, ...reviewersOf(report)].filter((id) => id !== actor.accountId);
  const notice = await noticeOf(actor, report, event, { body: comment });
  await notifyAndMail(actor, origin(), others, notice);
  return report;
}

/** The figures and rows are read outside the transaction, and hold only if nothing has moved. */
async function submit(asker: Asker, id: number, decision: Decision): Promise<Report> {
  const { services, actor } = asker;
  const seen = await openReport(actor, id);
  checkAllowed(actor, seen, decision);
  if (seen.reviewer_id === null) throw new Refusal(messages.needsReviewer);
  await checkReviewers(actor, seen.created_by, [seen.reviewer_id]);
  const live = await liveContent(asker, seen);
  const rows = await pinRows(asker, live.figures);
  try {
    return await inTransaction(actor, async (scope) => {
      const report = await lockReport(scope, id);
      checkAllowed(scope, report, decision);
      const now = await loadActor(scope, actor.accountId);
      if (report.edits !== seen.edits || now?.dataVersion !== actor.dataVersion) {
        throw new Refusal(messages.changedMeanwhile, 409);
      }
      asker.signal?.throwIfAborted();
      const content = { ...live, pinned: { round: report.round + 1, at: timestamp() } };
      return advance(services, scope, report, decision, { content, rows });
    });
  } catch (error) {
    await unpin(services, actor, rows);
    throw error;
  }
}

/** Returns the report afterwards, or for `newVersion` the new one. */
export function act(asker: Asker, id: number, decision: Decision): Promise<Report> {
  if (decision.event === 'submit') return submit(asker, id, decision);
  return inTransaction(asker.actor, async (scope) =>
    advance(asker.services, scope, await lockReport(scope, id), decision),
  );
}

const EVENT_FOR: Record<ReportState, Decision['event']> = {
  draft: 'withdraw',
  pending_approval: 'submit',
  improvements_needed: 'askImprovements',
  approved: 'approve',
  rejected: 'reject',
};

/** A status in a PUT is a request for the transition that leads to it. */
export async function moveTo(
  asker: Asker,
  report: Report,
  { reportStatus, comment }: { reportStatus?: number; comment?: string },
): Promise<void> {
  const wanted = REPORT_STATES[reportStatus ?? -1];
  if (!wanted || wanted === report.status) return;
  await act(asker, report.id, { event: EVENT_FOR[wanted], comment });
}

export function replaceReviewer(
  { origin }: Services,
  actor: Actor,
  id: number,
  { reviewerId, reason }: { reviewerId: number; reason: string },
): Promise<void> {
  return inTransaction(actor, async (scope) => {
    const before = await lockReport(scope, id);
    if (['approved', 'rejected'].includes(before.status)) {
      throw new Refusal(reviewMessages.decided, 409);
    }
    await checkReviewers(scope, before.created_by, [reviewerId]);
    const report = await saveReport(scope, before, {
      ...toReviewerColumns([reviewerId, ...reviewersOf(before).slice(1)]),
      revision: before.revision + 1,
    });
    const event = 'replaceReviewer';
    await storeComment(scope, report, { key: null, body: reason, event });
    await log(scope, id, event, { reviewerBefore: before.reviewer_id, reviewerAfter: reviewerId });
    const notice = await noticeOf(scope, report, event, { body: reason, about: reviewerId });
    const told = [report.created_by, reviewerId].filter((one) => one !== scope.accountId);
    await notifyAndMail(scope, origin(), told, notice);
  });
}
