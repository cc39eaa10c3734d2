import { suggestApi as api } from '../../../contract/suggest';
import { route, type Route } from '../../platform/http/route';
import { suggest } from './suggest';

export const suggestRoutes: Route[] = [
  route(api.suggest, ({ services, actor, query, signal }) =>
    suggest(services, actor, query, signal),
  ),
];
