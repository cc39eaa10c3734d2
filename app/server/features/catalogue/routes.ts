import { catalogueApi as api } from '../../../contract/catalogue';
import { route, type Route } from '../../platform/http/route';
import { listIndicators, updateIndicator } from './indicators';

export const catalogueRoutes: Route[] = [
  route(api.listIndicators, ({ actor, query }) => listIndicators(actor, query)),
  route(api.updateIndicator, ({ actor, params, body }) => updateIndicator(actor, params.id, body)),
];
