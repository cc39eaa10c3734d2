import { viewVersionsApi as api } from '../../../../contract/view-versions';
import { route, type Route } from '../../../platform/http/route';
import { getVersion, listVersions } from './read';

export const versionRoutes: Route[] = [
  route(api.list, ({ actor, params, query }) => listVersions(actor, params.id, query)),
  route(api.get, ({ actor, params }) => getVersion(actor, params.id)),
];
