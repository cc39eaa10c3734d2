import { communicationsApi as api } from '../../../contract/communications';
import { done, route, type Route } from '../../platform/http/route';
import { listCommunications, summarise } from './list';
import { actOnRequests, answer } from './respond';
import { send } from './store';

export const communicationRoutes: Route[] = [
  route(api.requests, ({ actor, query }) => listCommunications(actor, query, { kind: 'request' })),
  route(api.questions, ({ actor, query }) =>
    listCommunications(actor, query, { kind: 'question' }),
  ),
  route(api.feedbacks, ({ actor, query }) =>
    listCommunications(actor, query, { kind: 'feedback' }),
  ),
  route(api.summary, ({ actor }) => summarise(actor)),
  route(api.act, ({ services, actor, body }) =>
    done(actOnRequests(actor, services.origin(), body)),
  ),
  route(api.answer, ({ services, actor, body }) => done(answer(actor, services.origin(), body))),

  route(api.own, ({ actor, query }) =>
    listCommunications(actor, query, { account_id: actor.accountId }),
  ),
  route(api.request, ({ actor, body }) =>
    send(actor, { kind: 'request', subject: '', text: body.request }),
  ),
  route(api.ask, ({ actor, body: { subject, question } }) =>
    send(actor, { kind: 'question', subject, text: question }),
  ),
  route(api.rate, ({ actor, body: { subject, question, feedback } }) =>
    send(actor, { kind: 'feedback', subject, text: question, rating: feedback }),
  ),
];
