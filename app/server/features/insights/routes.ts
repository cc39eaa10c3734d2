import { insightsApi as api } from '../../../contract/insights';
import { route, type Route } from '../../platform/http/route';
import { loadOwnAssumptions, saveAssumptions } from './assumptions';
import { insightFilters } from './filters';
import { workplaceWellBeing } from './well-being';

export const insightRoutes: Route[] = [
  route(api.filters, async ({ services, actor }) => ({
    data: await insightFilters(services, actor),
  })),
  route(api.wellBeing, async ({ services, actor, query }) => ({
    data: await workplaceWellBeing(services, actor, query),
  })),
  route(api.assumptions, async ({ actor }) => ({ data: await loadOwnAssumptions(actor) })),
  route(api.saveAssumptions, async ({ actor, body }) => {
    await saveAssumptions(actor, body);
    return {};
  }),
];
