import { reportReviewApi as review } from '../../../contract/report-review';
import { reportsApi as api } from '../../../contract/reports';
import type { Scope } from '../../platform/database';
import { route, type Route } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { saveAnswer } from './answers';
import { attach, detach, findAttachment, toDownload } from './attachments';
import { addComment, commentsOf, resolveThread } from './comments';
import { contentOf } from './content';
import { detailOf } from './detail';
import { differencesOf } from './differences';
import { changeReport, createReport, deleteReport } from './drafts';
import { listReports } from './list';
import { listReviewers } from './people';
import { roundBefore } from './rounds';
import { rowsBehind } from './rows';
import { openReport } from './store';
import { act, moveTo, replaceReviewer } from './transitions';

export const reportRoutes: Route[] = [
  route(api.list, ({ actor, query }) => listReports(actor, query)),
  route(api.reviewers, ({ actor, query }) => listReviewers(actor, query)),
  route(api.create, async (call) => ({
    integratedReport: await detailOf(
      call,
      await createReport(call.services, call.actor, call.body),
    ),
  })),
  route(api.get, async (call) => ({
    data: await detailOf(call, await openReport(call.actor, call.params.id)),
  })),
  route(api.update, async (call) => {
    const { services, actor, params, body } = call;
    if (params.id === 0) await createReport(services, actor, body);
    else await moveTo(call, await changeReport(services, actor, params.id, body), body);
    return { data: {} };
  }),
  route(api.act, async (call) => ({
    data: await detailOf(call, await act(call, call.params.id, call.body)),
  })),
  route(api.content, async (call) => ({
    data: await contentOf(call, await openReport(call.actor, call.params.id)),
  })),
  route(api.saveAnswer, async ({ services, actor, params, body }) => ({
    revision: await saveAnswer(services.registry, actor, params.id, body),
  })),
  route(api.rows, async (call) =>
    rowsBehind(call, await openReport(call.actor, call.params.id), call.query),
  ),

  route(review.lastRound, async ({ actor, params }) => ({
    data: await roundBefore(actor, await openReport(actor, params.id)),
  })),
  route(review.differences, async (call) =>
    differencesOf(call, await openReport(call.actor, call.params.id)),
  ),
  route(review.comments, async ({ actor, params }) => ({
    data: await commentsOf(actor, (await openReport(actor, params.id)).id),
  })),
  route(review.addComment, async ({ actor, params, body }) => ({
    id: await addComment(actor, params.id, body),
  })),
  route(review.resolveThread, async ({ actor, params, body }) => {
    await resolveThread(actor, params.id, body.isResolved);
    return {};
  }),
  route(review.replaceReviewer, async ({ services, actor, params, body }) => {
    await replaceReviewer(services, actor, params.id, body);
    return {};
  }),
  route(review.attach, async ({ services, actor, params, query, request }) => {
    // The connection must outlive a refusal, or the caller would never hear the reason.
    const content = request.raw.iterator({ destroyOnReturn: false });
    try {
      return { id: await attach(services, actor, params.id, { ...query, content }) };
    } finally {
      request.raw.resume();
    }
  }),
  route(review.attachment, async ({ services, actor, params }) => {
    const row = await findAttachment(actor, params.id);
    await openReport(actor, row.report_id);
    return toDownload(services, row);
  }),
  route(review.detach, async ({ services, actor, params }) => {
    await detach(services, actor, params.id);
    return {};
  }),
];

/** `clear` removes what other features hold of a deleted report. */
export function reportRemoval(
  clear: (services: Services, scope: Scope, reportId: number) => Promise<void>,
): Route {
  return route(api.remove, async ({ services, actor, params }) => {
    await deleteReport(actor, params.id);
    await clear(services, actor, params.id);
    return { reportId: params.id };
  });
}
