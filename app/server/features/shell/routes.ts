import { shellApi as api } from '../../../contract/shell';
import { publicRoute, route, type Route } from '../../platform/http/route';
import { readStatus } from './maintenance';
import { readOffer } from './plans';
import { endTutorial } from './tutorial';

export const shellRoutes: Route[] = [
  publicRoute(api.status, ({ services }) => readStatus(services.config)),
  publicRoute(api.plans, async ({ services }) => ({ offer: await readOffer(services.config) })),
  route(api.endTutorial, async ({ actor }) => {
    await endTutorial(actor);
    return {};
  }),
];
