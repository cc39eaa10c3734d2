import { shareLinksApi as api } from '../../../contract/share-links';
import { publicRoute, route, type Route } from '../../platform/http/route';
import { createLink, listLinks, revokeLink } from './links';
import { admit, answerShared, showShared } from './visit';

export const shareLinkRoutes: Route[] = [
  route(api.list, ({ services, actor, params, query }) =>
    listLinks(services, actor, params.id, query),
  ),
  route(api.create, ({ services, actor, params, body }) =>
    createLink(services, actor, params.id, body),
  ),
  route(api.revoke, async ({ services, actor, params }) => {
    await revokeLink(services, actor, params.id);
    return params;
  }),
  publicRoute(api.open, async ({ services, params }) =>
    showShared(services, await admit(services, params.token)),
  ),
  publicRoute(api.check, async ({ services, params }) => ({
    stamp: (await admit(services, params.token)).stamp,
  })),
  publicRoute(api.run, async ({ services, params, body, signal }) => ({
    answers: await answerShared(
      services,
      await admit(services, params.token),
      body.queries,
      signal,
    ),
  })),
];
