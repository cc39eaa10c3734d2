import { usageApi } from '../../../contract/usage';
import { route, type Route } from '../../platform/http/route';
import { recordView } from './record';

export const usageRoutes: Route[] = [
  route(usageApi.viewed, async ({ services, actor, body }) => {
    await recordView(actor, body.area, services.now());
    return {};
  }),
];
