import { coverageApi as api } from '../../../contract/coverage';
import { route, type Route } from '../../platform/http/route';
import { coverageOf } from './coverage';

export const coverageRoutes: Route[] = [
  route(api.coverage, ({ services, actor, params, query, signal }) =>
    coverageOf(services, actor, params.id, query, signal),
  ),
];
