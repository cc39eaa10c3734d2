import { setupApi as api } from '../../../contract/setup';
import { publicRoute, type Route } from '../../platform/http/route';
import { firstAccountId, startSession } from '../accounts';
import { setUp } from './first-run';

export const setupRoutes: Route[] = [
  publicRoute(api.status, async ({ services }) => ({
    needed: !(await firstAccountId(services.db)),
    demo: services.config.demo,
  })),
  publicRoute(api.setUp, async (call) => {
    const accountId = await setUp(call.services, call.body.token, call.body);
    return { data: await startSession(call, accountId) };
  }),
];
