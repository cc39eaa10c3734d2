import { submissionsApi as api } from '../../../contract/submissions';
import { route, type Route } from '../../platform/http/route';
import { acceptSubmission, sendBack } from './decisions';
import { submittedEvidence } from './evidence';
import { portalRoutes } from './portal-routes';
import { estimateFor, listSubmissions, reviewOf } from './review';

export const submissionRoutes: Route[] = [
  ...portalRoutes,

  route(api.list, ({ services, actor, query }) => listSubmissions(actor, query, services.now())),

  route(api.review, ({ services, actor, params }) => reviewOf(actor, params.id, services.now())),

  route(api.estimate, ({ services, actor, params, signal }) =>
    estimateFor(services, actor, params.id, signal),
  ),

  route(api.accept, async ({ services, actor, params, body }) => {
    await acceptSubmission(services, actor, { ...body, id: params.id });
    return reviewOf(actor, params.id, services.now());
  }),

  route(api.sendBack, async ({ services, actor, params, body }) => {
    await sendBack(services, actor, { ...body, id: params.id }, 'returned');
    return reviewOf(actor, params.id, services.now());
  }),

  route(api.reopen, async ({ services, actor, params, body }) => {
    await sendBack(services, actor, { ...body, id: params.id }, 'reopened');
    return reviewOf(actor, params.id, services.now());
  }),

  route(api.evidence, ({ services, actor, params }) =>
    submittedEvidence(services, actor, params.id),
  ),
];
