import { pillarsApi as api } from '../../../contract/pillars';
import { done, route, type Route } from '../../platform/http/route';
import { loadPillars, savePillars, STANDARD_PILLARS } from './pillars';

export const pillarRoutes: Route[] = [
  route(api.standard, async () => ({ data: STANDARD_PILLARS })),
  route(api.list, ({ actor }) => loadPillars(actor)),
  route(api.save, ({ actor, body }) => done(savePillars(actor, body))),
];
