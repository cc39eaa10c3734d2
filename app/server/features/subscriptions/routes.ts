import { subscriptionsApi as api } from '../../../contract/subscriptions';
import { route, type Route } from '../../platform/http/route';
import { getOpenView } from '../views';
import { offerFigures } from './alerts';
import { listSubscriptions } from './list';
import { findColleagues } from './recipients';
import {
  createSubscription,
  deleteSubscription,
  sendTest,
  setReceiving,
  updateSubscription,
} from './subscriptions';

export const subscriptionRoutes: Route[] = [
  route(api.list, async ({ services, actor, params, query }) => ({
    ...(await listSubscriptions(actor, params.id, query)),
    delivers: services.config.smtpUrl !== undefined,
  })),
  route(api.colleagues, async ({ actor, params, query }) => ({
    items: await findColleagues(actor, params.id, query.search),
  })),
  route(api.figures, async ({ services, actor, params, body, signal }) => {
    const view = await getOpenView(actor, params.id);
    return offerFigures({ services, actor, view, showing: body, signal }, body.chartKey);
  }),
  route(api.create, ({ services, actor, params, body }) =>
    createSubscription(services, actor, params.id, body),
  ),
  route(api.update, ({ services, actor, params, body }) =>
    updateSubscription(services, actor, params.id, body),
  ),
  route(api.receive, async ({ actor, params, body }) => {
    await setReceiving(actor, params.id, body.receiving);
    return {};
  }),
  route(api.test, async ({ services, actor, params }) => {
    await sendTest(services, actor, params.id);
    return {};
  }),
  route(api.remove, async ({ actor, params }) => {
    await deleteSubscription(actor, params.id);
    return params;
  }),
];
