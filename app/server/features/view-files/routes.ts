import { viewFilesApi as api } from '../../../contract/view-files';
import { route, type Route } from '../../platform/http/route';
import { exportView } from './export';
import { importView } from './import';

export const viewFileRoutes: Route[] = [
  route(api.export, ({ services, actor, params }) => exportView(services, actor, params.id)),
  route(api.import, ({ services, actor, request, query }) =>
    importView(services, actor, request.raw, query.existing),
  ),
];
